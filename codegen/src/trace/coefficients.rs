//! What definitions may ask the fitter for, and its checked-in answers.
//!
//! A request is written as a formula, and is also the key of its answer in `coefficients.txt`.
//! So a changed definition can never be served stale numbers.

use super::recorder;
use crate::targets::Precision;
use std::collections::HashMap;
use std::fmt;
use std::sync::{LazyLock, RwLock};

/// Numbers that need more precision than the generator has.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// A row for each `x` in `0..count`, holding the formula's value as a sum of parts.
    Values {
        /// A formula in `x`.
        formula: String,
        /// The number of rows.
        count: usize,
        /// How each part is rounded. It takes what the earlier ones left.
        parts: Vec<Part>,
    },
    /// A row for each piece, holding its centre and then its coefficients, the lowest first.
    Fit(Fit),
}

/// A way to round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    /// To the nearest number with so many significant bits.
    Digits(u32),
    /// Down to so many bits after the point.
    Places(u32),
}

/// Minimax polynomials of the lowest degree that reaches an accuracy.
#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    /// The function of `x` to approximate.
    pub formula: String,
    /// The function that errors are divided by, if not the formula itself.
    pub scale: Option<String>,
    /// The intervals that get a polynomial each.
    pub layout: Layout,
    /// How the polynomials are written.
    pub expansion: Expansion,
    /// The precision of the coefficients.
    pub precision: Precision,
    /// The accuracy before the coefficients are rounded.
    pub bits: f64,
}

/// How the polynomial of a piece is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expansion {
    /// In powers of `x`.
    Plain,
    /// In powers of `x − centre`, with a centre at which the constant term needs no rounding.
    Centred,
    /// Likewise even in the piece that starts at 0, which is then not exact there, but half as far from its ends.
    AllCentred,
    /// Likewise, for a function that starts like `x`. Pieces near 0 fit the difference from `x`,
    /// with the centre and the constant term both 0.
    NearIdentity,
}

/// A division of the domain. In a table, the piece that starts at 0 is exact there, if a float can be and the expansion allows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// One interval.
    Whole(f64, f64),
    /// Piece `j` holds the `x ≥ 0` for which `x · factor` rounds to `j`.
    Even {
        /// The number of pieces.
        count: usize,
        /// Pieces per unit of `x`.
        factor: f64,
    },
    /// The pieces split each binade of `x · factor + 2` evenly, so their width doubles with it.
    Doubling {
        /// The number of pieces.
        count: usize,
        /// Pieces per binade, a power of two.
        per_binade: usize,
        /// The factor on `x`.
        factor: f64,
    },
}

impl Layout {
    /// The ends of each piece.
    pub fn pieces(self) -> Vec<(f64, f64)> {
        let between =
            |count, edge: &dyn Fn(usize) -> f64| (0..count).map(|j| (edge(j), edge(j + 1))).collect();
        match self {
            Layout::Whole(start, end) => vec![(start, end)],
            Layout::Even { count, factor } => between(count, &|j| (j as f64 - 0.5).max(0.0) / factor),
            Layout::Doubling { count, per_binade, factor } => between(count, &|j| {
                let fraction = (j % per_binade) as f64 / per_binade as f64;
                ((1.0 + fraction) * f64::from(2 << (j / per_binade)) - 2.0) / factor
            }),
        }
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Request::Values { formula, count, parts } => write!(f, "{formula} | {count} values | {parts:?}"),
            Request::Fit(fit) => {
                write!(f, "{} | ", fit.formula)?;
                if let Some(scale) = &fit.scale {
                    write!(f, "relative to {scale} | ")?;
                }
                let precision = fit.precision.name();
                write!(f, "{:?} | {:?} | {precision} | {:.1} bits", fit.layout, fit.expansion, fit.bits)
            }
        }
    }
}

static ANSWERS: LazyLock<RwLock<HashMap<&str, &str>>> =
    LazyLock::new(|| RwLock::new(answers(include_str!("../../coefficients.txt")).collect()));

/// Each answer is a line `> request`, then comments and rows of numbers.
fn answers(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let answers = text.split("\n> ").skip(1).filter_map(|block| block.split_once('\n'));
    answers.map(|(request, answer)| (request.trim(), answer.trim()))
}

impl Request {
    /// Adds answers beside the checked-in ones, for the tuner's candidates.
    pub fn supply(text: &'static str) {
        ANSWERS.write().expect("no writer panics").extend(answers(text));
    }

    /// The text of its answer.
    pub fn answer(&self) -> Option<&'static str> {
        ANSWERS.read().expect("no writer panics").get(self.to_string().as_str()).copied()
    }

    /// The rows of the answer. Without one they are placeholders, so that the definition can run on
    /// and show what else it needs; generation then fails.
    #[track_caller]
    pub(crate) fn rows(self) -> Vec<Vec<f64>> {
        let number = |word: &str| match word.parse() {
            Ok(number) => number,
            Err(_) => panic!("coefficients.txt has `{word}` for a number, under `{self}`"),
        };
        let rows = match (self.answer(), &self) {
            (Some(text), _) => {
                let lines = text.lines().filter(|line| !line.starts_with('#') && !line.trim().is_empty());
                lines.map(|line| line.split_whitespace().map(number).collect()).collect()
            }
            (None, Request::Values { count, parts, .. }) => vec![vec![1.0; parts.len()]; *count],
            (None, Request::Fit(fit)) => vec![vec![1.0; 8]; fit.layout.pieces().len()],
        };
        recorder::request(self);
        rows
    }
}
