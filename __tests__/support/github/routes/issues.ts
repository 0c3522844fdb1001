import { addComment, addLabels, editComment, editIssue, noteEvent } from '../issues.ts';
import type { Reaction } from '../records.ts';
import { found, invalid } from '../refusals.ts';
import { commentShape, eventShape, issueShape, labelShape, REACTIONS, reactionShape } from '../shapes/issues.ts';
import {
  byId,
  type Call,
  created,
  inState,
  NO_CONTENT,
  need,
  ok,
  ordered,
  page,
  type Routes,
  reachIssue,
} from './route.ts';

type Level = 'read' | 'write';

function reachComment(call: Call, level: Level) {
  const comment = byId(call.state.comments, call.params.id);
  reachIssue(call, level, comment.number);
  return comment;
}

export const reactionRoutes = (
  path: string,
  reach: (call: Call, level: Level) => { reactions: Reaction[] },
): Routes => ({
  [`GET ${path}/reactions`]: (call) => page(call, reach(call, 'read').reactions, reactionShape),

  [`POST ${path}/reactions`]: (call) => {
    const { reactions } = reach(call, 'write');
    const { state, token, body } = call;
    if (!REACTIONS.includes(body.content)) throw invalid('Reaction', { field: 'content', code: 'invalid' });
    const earlier = reactions.find(({ user, content }) => user === token.user && content === body.content);
    if (earlier) return ok(reactionShape(state, earlier));
    reactions.push({ id: state.nextId(), user: token.user, content: body.content, createdAt: state.now() });
    return created(reactionShape(state, reactions.at(-1)));
  },

  [`DELETE ${path}/reactions/{reaction}`]: (call) => {
    const { reactions } = reach(call, 'write');
    reactions.splice(reactions.indexOf(byId(reactions, call.params.reaction)), 1);
    return NO_CONTENT;
  },
});

export const issueRoutes: Routes = {
  'GET ~/issues': (call) => {
    need(call, 'issues', 'read');
    const { labels, creator } = call.query;
    const issues = call.state.issues
      .filter((issue) => inState(issue, call.query) && (!creator || issue.user.login === creator))
      .filter((issue) => !labels || labels.split(',').every((label) => issue.labels.includes(label)));
    return page(call, ordered(issues, call.query, 'desc'), issueShape);
  },

  'GET ~/issues/comments/{id}': (call) => ok(commentShape(call.state, reachComment(call, 'read'))),

  'PATCH ~/issues/comments/{id}': (call) =>
    ok(commentShape(call.state, editComment(call.state, reachComment(call, 'write'), call.body.body))),

  'DELETE ~/issues/comments/{id}': (call) => {
    call.state.comments.splice(call.state.comments.indexOf(reachComment(call, 'write')), 1);
    return NO_CONTENT;
  },

  'GET ~/issues/{number}': (call) => ok(issueShape(call.state, reachIssue(call, 'read'))),

  'PATCH ~/issues/{number}': (call) =>
    ok(issueShape(call.state, editIssue(call.state, reachIssue(call, 'write'), call.token.user, call.body))),

  // This list takes `since`, but cannot be sorted or reversed.
  'GET ~/issues/{number}/comments': (call) => {
    const { number } = reachIssue(call, 'read');
    const comments = call.state.comments.filter((comment) => comment.number === number);
    return page(call, ordered(comments, { since: call.query.since }, 'asc'), commentShape);
  },

  'POST ~/issues/{number}/comments': (call) =>
    created(
      commentShape(call.state, addComment(call.state, reachIssue(call, 'write'), call.token.user, call.body.body)),
    ),

  'GET ~/issues/{number}/events': (call) => page(call, reachIssue(call, 'read').events, eventShape),

  'GET ~/issues/{number}/labels': (call) => page(call, reachIssue(call, 'read').labels, labelShape),

  'POST ~/issues/{number}/labels': (call) => {
    const issue = reachIssue(call, 'write');
    const names = call.body.labels ?? call.body;
    if (!(names.length > 0)) throw invalid('Label', { field: 'labels', code: 'missing_field' });
    addLabels(call.state, issue, call.token.user, names);
    return ok(issue.labels.map((name) => labelShape(call.state, name)));
  },

  'DELETE ~/issues/{number}/labels/{name}': (call) => {
    const issue = reachIssue(call, 'write');
    const label = call.params.name;
    found(issue.labels.includes(label), 'Label does not exist');
    issue.labels = issue.labels.filter((name) => name !== label);
    noteEvent(call.state, issue, call.token.user, 'unlabeled', { label });
    return ok(issue.labels.map((name) => labelShape(call.state, name)));
  },

  ...reactionRoutes('~/issues/comments/{id}', reachComment),
  ...reactionRoutes('~/issues/{number}', reachIssue),
};
