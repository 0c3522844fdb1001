/** An empty object for text that is not a JSON object: a project's files and a gateway's answers may be in any state. */
export function jsonObject<Shape extends object = Record<string, unknown>>(text: string | undefined): Partial<Shape> {
  try {
    return { ...JSON.parse((text ?? '').trim()) };
  } catch {
    return {};
  }
}
