import { editComment } from '../issues.ts';
import { checkComment } from '../refusals.ts';
import { addReply, addReview } from '../reviews.ts';
import { legacyReviewCommentShape, reviewCommentShape, reviewShape } from '../shapes/pulls.ts';
import { reactionRoutes } from './issues.ts';
import { byId, type Call, created, ok, ordered, page, type Routes, reachPull } from './route.ts';

function reachComment(call: Call, level: 'read' | 'write') {
  const comment = byId(call.state.reviewComments, call.params.id);
  reachPull(call, level, comment.number);
  return comment;
}

function onPull<T extends { number: number }>(call: Call, level: 'read' | 'write', records: T[]) {
  const { number } = reachPull(call, level);
  return records.filter((record) => record.number === number);
}

function reply(call: Call, id: number | string) {
  const { state, token, body } = call;
  const parent = byId(onPull(call, 'write', state.reviewComments), id);
  return created(reviewCommentShape(state, addReply(state, parent, token.user, body.body)));
}

export const reviewRoutes: Routes = {
  'GET ~/pulls/comments/{id}': (call) => ok(reviewCommentShape(call.state, reachComment(call, 'read'))),

  'PATCH ~/pulls/comments/{id}': (call) =>
    ok(reviewCommentShape(call.state, editComment(call.state, reachComment(call, 'write'), call.body.body))),

  'GET ~/pulls/{number}/comments': (call) => {
    const { sort, direction, since } = call.query;
    const comments = onPull(call, 'read', call.state.reviewComments);
    return page(call, ordered(comments, { sort, since, direction: sort && direction }, 'asc'), reviewCommentShape);
  },

  'POST ~/pulls/{number}/comments': (call) => {
    const { state, token, body } = call;
    if (body.in_reply_to) return reply(call, body.in_reply_to);
    const request = { event: 'COMMENT', commit_id: body.commit_id, comments: [body] };
    return created(
      reviewCommentShape(state, addReview(state, reachPull(call, 'write'), token.user, request).comments[0]),
    );
  },

  'POST ~/pulls/{number}/comments/{id}/replies': (call) => reply(call, call.params.id),

  'GET ~/pulls/{number}/reviews': (call) => page(call, onPull(call, 'read', call.state.reviews), reviewShape),

  'POST ~/pulls/{number}/reviews': (call) =>
    ok(reviewShape(call.state, addReview(call.state, reachPull(call, 'write'), call.token.user, call.body))),

  'GET ~/pulls/{number}/reviews/{id}': (call) =>
    ok(reviewShape(call.state, byId(onPull(call, 'read', call.state.reviews), call.params.id))),

  'PUT ~/pulls/{number}/reviews/{id}': (call) => {
    const review = byId(onPull(call, 'write', call.state.reviews), call.params.id);
    checkComment('PullRequestReview', call.body.body);
    return ok(reviewShape(call.state, Object.assign(review, { body: call.body.body })));
  },

  'GET ~/pulls/{number}/reviews/{id}/comments': (call) => {
    const { id } = byId(onPull(call, 'read', call.state.reviews), call.params.id);
    const comments = call.state.reviewComments.filter(({ reviewId }) => reviewId === id);
    return page(call, comments, legacyReviewCommentShape);
  },

  ...reactionRoutes('~/pulls/comments/{id}', reachComment),
};
