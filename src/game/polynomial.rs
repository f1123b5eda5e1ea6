//! The polynomials that rules are made of. Their terms may be fractions, but their values are whole.
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// Scores pass through `f64` in the search and in JSON readers, which are exact up to here.
pub(super) const SCORE_LIMIT: i128 = 1 << 53;

const MAX_DEGREE: usize = 8;
/// 8!. Where every value is whole, every term is a whole number of such parts.
const PARTS: i128 = 40_320;
/// Below this, `f64` tells all parts apart.
const LARGEST_DECIMAL: f64 = 1e10;

/// Why terms make no polynomial.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPolynomial {
    #[error(
        "`{0:.40}` is no term; a polynomial is its terms, each below 2^63, constant first: \
         4,-4,1 is (k-2)^2, and 0,1/2,1/2 is k(k+1)/2"
    )]
    Term(String),
    #[error(
        "points are whole numbers, which the term {0:.40} cannot always give; write a third as 1/3, or scale all the points"
    )]
    Fraction(String),
    #[error("points are whole numbers, but for k = {k} these terms give {value}; scale all the points")]
    NotWhole { k: usize, value: String },
    #[error("the highest power allowed is {MAX_DEGREE}")]
    Degree,
}

/// A number of [`PARTS`].
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredTerm", into = "StoredTerm")]
struct Term(i128);

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredTerm {
    Whole(i64),
    Fraction(String),
}

impl From<i64> for Term {
    fn from(whole: i64) -> Term {
        Term(i128::from(whole) * PARTS)
    }
}

impl From<Term> for StoredTerm {
    fn from(term: Term) -> StoredTerm {
        let text = format!("{term:?}");
        text.parse().map_or(StoredTerm::Fraction(text), StoredTerm::Whole)
    }
}

impl TryFrom<StoredTerm> for Term {
    type Error = BadPolynomial;

    fn try_from(stored: StoredTerm) -> Result<Term, BadPolynomial> {
        match stored {
            StoredTerm::Whole(whole) => Ok(whole.into()),
            StoredTerm::Fraction(text) => text.parse(),
        }
    }
}

/// `3`, `1/6`, `0.5`, or all the digits that a program prints for a fraction.
impl FromStr for Term {
    type Err = BadPolynomial;

    fn from_str(text: &str) -> Result<Term, BadPolynomial> {
        let (above, below) = text.split_once('/').unwrap_or((text, "1"));
        let exact = if let (Ok(above), Ok(below @ 1..)) = (above.parse::<i64>(), below.parse::<i128>()) {
            let Term(parts) = above.into();
            (parts % below == 0).then(|| parts / below)
        } else {
            let decimal = text.parse::<f64>().ok().filter(|decimal| decimal.abs() < LARGEST_DECIMAL);
            let decimal = decimal.ok_or_else(|| BadPolynomial::Term(text.into()))?;
            let parts = (decimal * PARTS as f64).round();
            (parts / PARTS as f64 == decimal).then_some(parts as i128)
        };
        exact.map(Term).ok_or_else(|| BadPolynomial::Fraction(text.into()))
    }
}

/// In lowest terms.
impl fmt::Debug for Term {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (1..PARTS).find(|below| self.0 % PARTS * below % PARTS == 0).unwrap_or(PARTS) {
            1 => write!(f, "{}", self.0 / PARTS),
            below => write!(f, "{}/{below}", self.0 / (PARTS / below)),
        }
    }
}

/// The constant term comes first. There are no zeros at the end, so that equal polynomials compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Term>")]
pub struct Polynomial(Vec<Term>);

impl TryFrom<Vec<Term>> for Polynomial {
    type Error = BadPolynomial;

    fn try_from(terms: Vec<Term>) -> Result<Polynomial, BadPolynomial> {
        // Whole terms cannot change whether a value is whole, and could overflow.
        let fractions = Polynomial::trimmed(terms.iter().map(|term| Term(term.0 % PARTS)).collect());
        if fractions.0.len() > MAX_DEGREE + 1 {
            return Err(BadPolynomial::Degree);
        }
        let polynomial = Polynomial::trimmed(terms);
        // A polynomial that is whole at as many numbers in a row as it has terms is whole at all.
        match (1..=fractions.0.len()).find(|&k| fractions.parts_at(k) % PARTS != 0) {
            Some(k) => Err(BadPolynomial::NotWhole { k, value: format!("{:?}", Term(polynomial.parts_at(k))) }),
            None => Ok(polynomial),
        }
    }
}

/// As a flag takes it.
impl fmt::Display for Polynomial {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let terms: Vec<String> = self.0.iter().map(|term| format!("{term:?}")).collect();
        if terms.is_empty() { f.write_str("0") } else { f.write_str(&terms.join(",")) }
    }
}

impl Polynomial {
    fn trimmed(mut terms: Vec<Term>) -> Polynomial {
        while terms.pop_if(|term| term.0 == 0).is_some() {}
        Polynomial(terms)
    }

    pub fn of(terms: &[i64]) -> Polynomial {
        Polynomial::trimmed(terms.iter().map(|&term| term.into()).collect())
    }

    pub fn parse<'t>(terms: impl IntoIterator<Item = &'t str>) -> Result<Polynomial, BadPolynomial> {
        let Polynomial(terms) = Polynomial::trimmed(terms.into_iter().map(str::parse).collect::<Result<_, _>>()?);
        if terms.len() > MAX_DEGREE + 1 { Err(BadPolynomial::Degree) } else { terms.try_into() }
    }

    /// (k − offset)².
    pub fn square(offset: i64) -> Polynomial {
        Polynomial::of(&[offset * offset, -2 * offset, 1])
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    fn parts_at(&self, k: usize) -> i128 {
        self.0.iter().rev().fold(0, |sum: i128, term| sum.saturating_mul(k as i128).saturating_add(term.0))
    }

    pub fn at(&self, k: usize) -> i64 {
        (self.parts_at(k) / PARTS).clamp(-SCORE_LIMIT, SCORE_LIMIT) as i64
    }

    /// A bound on the size of any sum of values whose arguments add up to `tiles`.
    pub(super) fn bound(&self, tiles: usize) -> i128 {
        let sum_at = |k: usize| self.parts_at(k).saturating_abs().saturating_mul(tiles.div_ceil(k.max(1)) as i128 + 1);
        (0..=tiles).map(sum_at).max().unwrap_or(0) / PARTS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Polynomial, BadPolynomial> {
        Polynomial::parse(text.split(','))
    }

    #[test]
    fn fractions_give_exact_values() {
        type Formula = fn(i64) -> i64;
        let cases: [(&str, Formula); 5] = [
            ("4,-4.0,1,0", |k| (k - 2) * (k - 2)),
            ("0,0.5,.5", |k| k * (k + 1) / 2),
            ("1,-3/2,2/4", |k| (k - 1) * (k - 2) / 2),
            ("0,1/3,1/2,1/6", |k| k * (k + 1) * (k + 2) / 6),
            ("0,0.3333333333333333,0.5,0.16666666666666666", |k| k * (k + 1) * (k + 2) / 6),
        ];
        for (text, value) in cases {
            let polynomial = parse(text).unwrap();
            assert!((0..=4096).all(|k| polynomial.at(k) == value(k as i64)), "{text}");
            assert_eq!(parse(&polynomial.to_string()), Ok(polynomial));
        }
        let eight_of_k = parse("0,-1/8,363/1120,-469/1440,967/5760,-7/144,23/2880,-1/1440,1/40320").unwrap();
        assert_eq!([7, 8, 20].map(|k| eight_of_k.at(k)), [0, 1, 125_970]);
    }

    #[test]
    fn terms_whose_total_is_not_always_whole_are_refused() {
        let not_whole = |k, value: &str| Err(BadPolynomial::NotWhole { k, value: value.into() });
        assert_eq!(parse("0,0,1.5"), not_whole(1, "3/2"));
        assert_eq!(parse("1/2,-3/4,1/4"), not_whole(3, "1/2"));
        for text in ["0.333", "1/11"] {
            assert_eq!(parse(text), Err(BadPolynomial::Fraction(text.into())));
        }
        for text in ["1/0", "1/-2", "nan", "inf", "k", "9223372036854775808", "9007199254740993.5"] {
            assert_eq!(parse(text), Err(BadPolynomial::Term(text.into())));
        }
    }

    #[test]
    fn whole_terms_are_stored_as_numbers_and_fractions_as_text() {
        for (text, stored) in [("4,-4,1", "[4,-4,1]"), ("1,-1.5,0.5", r#"[1,"-3/2","1/2"]"#), ("0", "[]")] {
            assert_eq!(serde_json::to_string(&parse(text).unwrap()).unwrap(), stored);
            assert_eq!(serde_json::from_str(stored).ok(), parse(text).ok());
        }
        assert!(serde_json::from_str::<Polynomial>(r#"[0,"1/2"]"#).is_err());
    }
}
