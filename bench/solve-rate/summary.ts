import { oneLine } from '../../src/printable.ts';
import { median } from '../median.ts';
import type { Measurement } from './measure.ts';

export interface Summary {
  tasks: number;
  passVisible: number;
  passHidden: number;
  /** Over the tasks that ended with passing tests. */
  medianSeconds: number | null;
  requests: number;
  costUsd: number;
}

export function summarize(measurements: Measurement[]): Summary {
  const repairs = measurements.filter((each) => each.passesVisible);
  return {
    tasks: measurements.length,
    passVisible: repairs.length,
    passHidden: repairs.filter((each) => each.passesHidden).length,
    medianSeconds: repairs.length > 0 ? median(repairs.map((each) => each.seconds)) : null,
    requests: measurements.reduce((sum, each) => sum + each.requests, 0),
    costUsd: measurements.reduce((sum, each) => sum + each.costUsd, 0),
  };
}

export function taskLine(measurement: Measurement): string {
  const { task, passesVisible, passesHidden, seconds, verdict, outcome, summary } = measurement;
  const ifPassing = passesHidden ? 'right' : 'wrong';
  return [
    (passesVisible ? ifPassing : 'unsolved').padEnd(8),
    task.padEnd(34),
    (verdict ?? outcome).padEnd(10),
    `${seconds.toFixed(1)} s`.padStart(8),
    spending(measurement),
    // An outage or a spent quota must not pass for a miss.
    ...(outcome === 'failed' && !verdict ? [`(${oneLine(summary, 200)})`] : []),
  ].join('  ');
}

export function summaryLine(label: string, summary: Summary): string {
  const time = summary.medianSeconds === null ? '' : `median ${summary.medianSeconds.toFixed(1)} s a repair; `;
  return (
    `${label}: ${summary.passVisible} of ${summary.tasks} ended with passing tests, ` +
    `${summary.passHidden} of those also pass the hidden tests; ${time}${spending(summary)}`
  );
}

function spending({ requests, costUsd }: Pick<Summary, 'requests' | 'costUsd'>): string {
  return `${requests} ${requests === 1 ? 'request' : 'requests'}, $${costUsd.toFixed(4)}`;
}
