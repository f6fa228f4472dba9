//! Writes the source of the tuner's candidates, and fits what they need beyond the checked-in coefficients.

use crate::fit;
use anyhow::{Context, Result};
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;
use ukernel_codegen::internal::{Candidate, Request, Tuning};

/// Reads the lines of `wanted.txt` in a folder, and writes `lib.rs` there. It leaves out those that cannot be fitted or
/// that repeat an earlier one, and returns for each of the others its arithmetic, its unroll and its line.
pub fn write(folder: &Path, tuning: &'static Tuning) -> Result<String> {
    let (wanted, cache) = (folder.join("wanted.txt"), folder.join("coefficients.txt"));
    let wanted = fs::read_to_string(&wanted).with_context(|| format!("cannot read {}", wanted.display()))?;
    let traced =
        || wanted.lines().map(|line| Ok((line, Candidate::parse(line, tuning)?))).collect::<Result<Vec<_>>>();

    let mut known = fs::read_to_string(&cache).unwrap_or_default();
    Request::supply(known.clone().leak());
    let mut requests = BTreeMap::new();
    for (_, candidate) in traced()? {
        requests.extend(
            candidate.requests().filter(|r| r.answer().is_none()).map(|r| (r.to_string(), r.clone())),
        );
    }
    let fitted: String =
        fit::blocks(&Vec::from_iter(requests.into_values()), true)?.into_iter().flatten().collect();
    known += &fitted;
    fs::write(&cache, known)?;
    Request::supply(fitted.leak());

    let (mut seen, mut list, mut kept) = (HashSet::new(), String::new(), Vec::new());
    for (line, candidate) in traced()? {
        let (family, arithmetic) = (line.split(' ').next(), candidate.arithmetic());
        if candidate.requests().all(|request| request.answer().is_some())
            && seen.insert((family, arithmetic, candidate.unroll, candidate.is_in_order()))
        {
            list += &format!("{arithmetic} {} {line}\n", candidate.unroll);
            kept.push(candidate);
        }
    }
    fs::write(folder.join("lib.rs"), Candidate::source(&kept)?)?;
    Ok(list)
}
