//! The public library, as the page calls it. Values cross as JSON, in the shapes of `engine.ts` and `jobs.ts` in `src/page`.
mod boards;
mod games;
mod refusal;
mod rules;
mod screenshots;
mod search;
mod tiles;

use refusal::Refusal;

/// JSON, or an exception.
type Reply = Result<String, Refusal>;
