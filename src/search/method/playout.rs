//! The kinds of playout.
use crate::game::named::named_enum;

named_enum! {
    /// How a playout picks its moves.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
    #[non_exhaustive]
    #[serde(rename_all = "lowercase")]
    pub enum Playout {
        /// Save up one of the commoner colours, at every level of the search; a group is as likely as it is large
        #[default]
        Saving = "saving",
        /// Every group is equally likely
        Random = "random",
        /// Like random, but the colour that is commonest when the playout starts goes only if nothing else can
        Tabu = "tabu",
    }
}
