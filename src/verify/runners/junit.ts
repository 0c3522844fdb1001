export interface JunitCase {
  classname: string;
  name: string;
  file: string | undefined;
  state: 'passed' | 'failed' | 'skipped';
  /** The failure's or the skip's own short message. */
  message: string;
  detail: string;
}

type Element = { [key: string]: unknown };

export const loadXmlParser = (): Promise<typeof import('fast-xml-parser')> => import('fast-xml-parser');

/** The cases in one JUnit document, or in several that were joined. Nothing for text that is cut off. */
export async function readJunit(xml: string): Promise<JunitCase[] | undefined> {
  if (!/(<\/testsuites?>|<testsuites?\b[^>]*\/>)\s*$/.test(xml.slice(-2000))) return undefined;
  const { XMLParser } = await loadXmlParser();
  const parser = new XMLParser({
    ignoreAttributes: false,
    alwaysCreateTextNode: true,
    parseTagValue: false,
    trimValues: false,
    htmlEntities: true,
    processEntities: { enabled: true, maxTotalExpansions: Infinity, maxExpandedLength: Infinity },
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  });
  try {
    return casesIn(parser.parse(xml));
  } catch {
    return undefined;
  }
}

const children = (element: Element, ...tags: string[]): Element[] =>
  tags.flatMap((tag) => (element[tag] as Element[] | undefined) ?? []);
const attribute = (element: Element | undefined, name: string): string => String(element?.[`@_${name}`] ?? '');

function casesIn(element: Element): JunitCase[] {
  return [
    ...children(element, 'testcase').map(caseOf),
    ...children(element, 'testsuites', 'testsuite').flatMap(casesIn),
  ];
}

function caseOf(element: Element): JunitCase {
  const [failure] = children(element, 'failure', 'error');
  const [skip] = children(element, 'skipped');
  const message = attribute(failure ?? skip, 'message');
  return {
    classname: attribute(element, 'classname'),
    name: attribute(element, 'name'),
    file: attribute(element, 'file') || undefined,
    state: failure ? 'failed' : skip ? 'skipped' : 'passed',
    message,
    detail: failure ? String(failure['#text'] ?? '').trim() || message : '',
  };
}
