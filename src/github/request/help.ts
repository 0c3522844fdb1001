export const HELP = `Start a line of a comment with one of these. You need write access.

| Command | Result |
| --- | --- |
| \`/gempilot fix [task]\` | A tested pull request on an issue, or a tested commit on a pull request. With no task, the issue, the review or the failing checks are the task. |
| \`/gempilot ask question\` | An answer. GemPilot only reads. |
| \`/gempilot review [focus]\` | On a pull request: a review with tested suggestions. |
| \`/gempilot help\` | This list. |

The label \`gempilot\` on an issue does the same as \`/gempilot fix\`.`;
