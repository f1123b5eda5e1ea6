//! What a board's colours look like, where its source says so.
use std::collections::BTreeMap;
use std::sync::Arc;

/// Red, green and blue.
pub type Paint = [u8; 3];

/// Each paint with its names, its emoji, and the letter that usually stands for it.
const NAMED: [(&str, &str, Option<u8>, u32); 19] = [
    ("red", "🟥🔴❤", Some(b'r'), 0xdc3232),
    ("green", "🟩🟢💚", Some(b'g'), 0x3caa46),
    ("blue", "🟦🔵💙🔷", Some(b'b'), 0x3268dc),
    ("yellow", "🟨🟡💛", Some(b'y'), 0xf0d732),
    ("orange", "🟧🟠🧡🔶", Some(b'o'), 0xf59132),
    ("purple", "🟪🟣💜", Some(b'p'), 0x9646c8),
    ("pink", "🩷", Some(b'p'), 0xfa78b4),
    ("magenta", "", Some(b'm'), 0xdc3cdc),
    ("cyan aqua", "🩵", Some(b'c'), 0x46d2dc),
    ("white", "⬜⚪🤍", Some(b'w'), 0xffffff),
    ("black", "⬛⚫🖤", Some(b'k'), 0x303030),
    ("violet", "", Some(b'v'), 0xb478f0),
    ("indigo", "", Some(b'i'), 0x4b2896),
    ("brown", "🟫🟤🤎", None, 0x8c5a32),
    ("grey gray silver", "🩶", None, 0xa0a0a0),
    ("teal", "", None, 0x148c8c),
    ("lime", "", None, 0xa0e632),
    ("gold", "", None, 0xd2a51e),
    ("navy", "", None, 0x1e286e),
];

pub fn paint_of_hex(hex: u32) -> Paint {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

/// The paint of a colour's name in lower case, or of an emoji.
pub fn paint_named(word: &str) -> Option<Paint> {
    let is_named = |names: &str, emoji: &str| {
        names.split(' ').any(|name| name == word) || emoji.chars().any(|emoji| word.chars().eq([emoji]))
    };
    NAMED.iter().find(|(names, emoji, ..)| is_named(names, emoji)).map(|named| paint_of_hex(named.3))
}

/// The usual initials of colours, each with a paint that it stands for. `p` stands for two.
pub fn initials() -> impl Iterator<Item = (u8, Paint)> {
    NAMED.iter().filter_map(|&(_, _, initial, hex)| Some((initial?, paint_of_hex(hex))))
}

/// The paint of each colour, by its number. They are no part of a position, so any two are equal.
#[derive(Clone, Debug, Default)]
pub struct Paints {
    by_colour: Option<Arc<BTreeMap<u8, Paint>>>,
    pub are_from_picture: bool,
}

impl Paints {
    pub fn new(by_colour: BTreeMap<u8, Paint>, are_from_picture: bool) -> Paints {
        Paints { by_colour: Some(Arc::new(by_colour)), are_from_picture }
    }

    pub fn of(&self, colour: u8) -> Option<Paint> {
        self.by_colour.as_ref()?.get(&colour).copied()
    }
}

impl PartialEq for Paints {
    fn eq(&self, _: &Paints) -> bool {
        true
    }
}

impl Eq for Paints {}

impl std::hash::Hash for Paints {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}
