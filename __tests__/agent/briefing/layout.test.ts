import { expect, it } from 'vitest';
import { layoutOf } from '../../../src/agent/briefing/layout.ts';

it('joins folders that hold only a folder', () => {
  expect(layoutOf(['.gitignore', 'pom.xml', 'src/main/java/A.java', 'src/main/java/B.java'])([])).toBe(
    './: src/main/java/ (2), pom.xml, .gitignore\nsrc/main/java/: A.java, B.java',
  );
});

it('stays under 1 KB for a large project, and opens the folder of the likeliest file', () => {
  const paths = Array.from({ length: 5000 }, (_, n) => `paquet-été-${n % 200}/part${n % 7}/file${n}.py`);
  const layout = layoutOf(paths)(['paquet-été-199/part3/file199.py']);
  expect(Buffer.byteLength(layout)).toBeLessThanOrEqual(1000);
  expect(layout).toMatch(/^\.\/: paquet-été-199\/ \(25\), .* and \d+ more$/m);
  expect(layout).toContain('paquet-été-199/part3/: file199.py');
});

it('does not cut a small project', () => {
  const tests = Array.from({ length: 40 }, (_, n) => `feature-${n}.test.ts`);
  expect(layoutOf(['src/index.ts', ...tests.map((name) => `test/${name}`)])([])).toBe(
    `./: test/ (40), src/ (1)\nsrc/: index.ts\ntest/: ${tests.join(', ')}`,
  );
});
