//! The names of enums' variants, as users write them.

/// An enum whose variants have names. The programs' flags, Python's keywords and the web page all use these.
///
/// ```
/// use samegame::{ColumnOrder, Named};
///
/// assert_eq!(ColumnOrder::BottomUp.name(), "bottom-up");
/// assert_eq!(ColumnOrder::from_name("Top-Down"), Ok(ColumnOrder::TopDown));
/// assert_eq!(ColumnOrder::from_name("up").unwrap_err().to_string(), "`up` is not one of bottom-up, top-down");
/// ```
pub trait Named: Copy + 'static {
    /// Every variant.
    const ALL: &'static [Self];

    /// The variant's name, in lower case.
    fn name(self) -> &'static str;

    /// The variant that has this name, in any letter case.
    fn from_name(name: &str) -> Result<Self, UnknownName> {
        let variants = || Self::ALL.iter().copied();
        let unknown = || UnknownName { name: name.to_owned(), known: variants().map(Self::name).collect() };
        variants().find(|variant| variant.name().eq_ignore_ascii_case(name.trim())).ok_or_else(unknown)
    }
}

/// A name that no variant of a [`Named`] enum has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{name}` is not one of {}", known.join(", "))]
pub struct UnknownName {
    name: String,
    known: Vec<&'static str>,
}

/// Declares an enum whose variants are written `Variant = "name"`, and gives those names to [`Named`] and to clap.
macro_rules! named_enum {
    ($(#[$meta:meta])* pub enum $enum:ident { $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+ }) => {
        #[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
        $(#[$meta])*
        pub enum $enum {
            $($(#[$variant_meta])* #[cfg_attr(feature = "cli", value(name = $name))] $variant,)+
        }

        impl $crate::Named for $enum {
            const ALL: &'static [$enum] = &[$($enum::$variant),+];

            fn name(self) -> &'static str {
                match self {
                    $($enum::$variant => $name,)+
                }
            }
        }
    };
}

pub(crate) use named_enum;
