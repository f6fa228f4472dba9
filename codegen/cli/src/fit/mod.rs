//! The fitter: answers the definitions' requests for constants and polynomials.
//!
//! It computes with big floats and basic f64 arithmetic alone, so its results are the same everywhere.

mod formula;
mod gamma;
mod pieces;
mod real;
mod remez;
mod special;

use anyhow::{Context, Result};
use formula::Formula;
use indicatif::{ParallelProgressIterator, ProgressBar, ProgressStyle};
use rayon::prelude::*;
use real::{Real, RealExt, real};
use ukernel_codegen::internal::{Part, Request};

/// Enough for the bits of 1/π that the largest f64 needs.
const VALUE_BITS: usize = 1536;

const HEADER: &str = "# Written by `cargo run -p codegen -- fit`. Do not edit.
# Each request is followed by its rows: the parts of a value, or a piece's centre and coefficients.
";

/// The text of the coefficients file. With `keep`, checked-in answers are not computed again.
pub fn answers(requests: &[Request], keep: bool) -> Result<String> {
    Ok(HEADER.to_owned() + &blocks(requests, keep)?.into_iter().collect::<Result<String>>()?)
}

/// Each request with its answer.
pub fn blocks(requests: &[Request], keep: bool) -> Result<Vec<Result<String>>> {
    let style = ProgressStyle::with_template("fitting {wide_bar} {pos}/{len}, {eta} left")?;
    let bar = ProgressBar::new(requests.len() as u64).with_style(style);
    let block = |request: &Request| {
        let answer = match request.answer().filter(|_| keep) {
            Some(known) => known.into(),
            None => answer(request).with_context(|| format!("cannot fit `{request}`"))?,
        };
        Ok(format!("\n> {request}\n{answer}\n"))
    };
    let blocks = requests.par_iter().with_max_len(1).progress_with(bar.clone()).map(block);
    let blocks = blocks.collect();
    bar.finish_and_clear();
    Ok(blocks)
}

fn answer(request: &Request) -> Result<String> {
    let (comment, rows) = match request {
        Request::Values { formula, count, parts } => {
            let formula = Formula::parse(formula)?;
            let row = |x| Ok(split(formula.at(&real(x as f64, VALUE_BITS))?, parts));
            (None, (0..*count).map(row).collect::<Result<Vec<_>>>()?)
        }
        Request::Fit(fit) => {
            let fitted = pieces::fit(fit)?;
            let (degree, error) = (fitted.rows[0].len() - 2, fitted.error);
            (Some(format!("# degree {degree}, error {error:.2e} as rounded")), fitted.rows)
        }
    };
    let line = |row: &Vec<f64>| row.iter().map(|number| format!("{number:?}")).collect::<Vec<_>>().join(" ");
    Ok(comment.into_iter().chain(rows.iter().map(line)).collect::<Vec<_>>().join("\n"))
}

fn split(value: Real, parts: &[Part]) -> Vec<f64> {
    // Dropping the last bits makes a value such as `ln(4) / ln(2)` exact.
    let mut rest = value.rounded(VALUE_BITS - 64);
    let take = |part: &Part| {
        let taken = match *part {
            Part::Digits(digits) => rest.rounded(digits as usize).approx(),
            Part::Places(places) => ((rest.clone() << places as isize).floor() >> places as isize).approx(),
        };
        rest -= real(taken, VALUE_BITS);
        taken
    };
    parts.iter().map(take).collect()
}
