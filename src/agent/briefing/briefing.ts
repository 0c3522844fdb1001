import type { Workspace } from '../../workspace/workspace.ts';
import { type Excerpt, excerptOf } from './excerpt.ts';
import { priorsFor } from './kinds.ts';
import { layoutOf } from './layout.ts';
import { FileFinder } from './mentions.ts';
import type { Range } from './outline.ts';
import { Query } from './query.ts';
import { rank } from './ranking.ts';
import { surveyProject } from './search.ts';

export type { Excerpt };

export interface Briefing {
  layout: string;
  /** Best first. */
  excerpts: Excerpt[];
}

export interface Clues {
  request: string;
  background: string;
  /** What the branch under discussion changed. */
  changedPaths: readonly string[];
}

export interface Draft {
  /** `failures` is what the baseline's failing tests printed, or "". */
  complete(failures: string): Promise<Briefing>;
}

/** Does the slow part, which needs no test results. */
export async function draftBriefing(workspace: Workspace, clues: Clues): Promise<Draft> {
  const files = await workspace.files();
  const finder = new FileFinder(files);
  const layout = layoutOf(files);
  const priors = priorsFor(clues.request);
  return {
    async complete(failures) {
      const texts = [clues.request, clues.background, failures];
      const mentions = finder.mentionedIn([...texts, ...clues.changedPaths].join('\n'));
      const survey = await surveyProject(workspace, new Query(texts), [...mentions.keys()], priors);
      const ranked = await rank(workspace, { survey, mentions, priors });
      const focused = texts.join('').length < 300 && ranked[0]?.named;
      const excerpts = ranked.slice(0, focused ? 1 : 5).flatMap(({ path, outline, passages }) => {
        const all: Range = [1, outline.lines.length];
        return (
          excerptOf(
            path,
            outline,
            [all, ...passages.slice(0, focused ? 1 : 8).map(({ range }) => range)],
            focused ? 3000 : 4800,
          ) ?? []
        );
      });
      return { layout: layout(excerpts.map(({ path }) => path)), excerpts };
    },
  };
}
