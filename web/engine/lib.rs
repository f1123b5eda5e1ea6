//! The public library, as the page calls it. Values cross as JSON, in the shapes of `engine.ts` and `jobs.ts` in `src/page`.
mod boards;
mod games;
mod rules;
mod screenshots;
mod search;
mod tiles;

use wasm_bindgen::JsError;

/// JSON, or an exception with the library's message.
type Reply = Result<String, JsError>;
