//! Checks the kernels against published test vectors.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use dashu_float::DBig;
use ukernel_tests::judge::{Finding, Truth};
use ukernel_tests::reference::{Args, Big, PRECISION};
use ukernel_tests::{Case, Format, registry, same};

use crate::Outcome;

const COLUMNS: [&str; 5] = ["op", "type", "a", "b", "exact"];
/// Bytes in one field. It bounds the time that a big float takes to read.
const LONGEST_FIELD: usize = 2000;

/// One row of the file.
struct Vector {
    op: String,
    format: Format,
    operands: Vec<f64>,
    value: f64,
    digits: Option<Big>,
}

/// Judges each row that belongs to one of the cases, and prints the outcomes and the rows skipped.
pub fn check<'a>(path: &Path, cases: &'a [Case]) -> Result<Vec<Outcome<'a>>> {
    let in_file = || path.display().to_string();
    let text = std::fs::read_to_string(path).with_context(in_file)?;
    let mut rows: BTreeMap<usize, Vec<(Args, Vector)>> = BTreeMap::new();
    let (mut lacking, mut lacked, mut filtered) = (BTreeSet::new(), 0, 0);
    let ops = registry::ops();
    for (line, vector) in parse(&text).with_context(in_file)? {
        if let Some(i) =
            cases.iter().position(|case| case.op == vector.op && case.operands[0] == vector.format)
        {
            let args =
                arguments(&cases[i], &vector).with_context(|| format!("{}: line {line}", in_file()))?;
            rows.entry(i).or_default().push((args, vector));
        } else if ops.contains(&vector.op.as_str()) {
            filtered += 1;
        } else {
            lacked += 1;
            lacking.insert(vector.op);
        }
    }
    let outcomes: Vec<_> = rows.iter().map(|(&i, rows)| judge(&cases[i], rows)).collect();
    outcomes.iter().for_each(Outcome::print);
    let checked: usize = rows.values().map(Vec::len).sum();
    let names = if lacked > 0 { format!(" {lacking:?}") } else { String::new() };
    println!(
        "{checked} rows checked, {filtered} filtered out, {lacked} skipped for ops that ukernel lacks{names}"
    );
    Ok(outcomes)
}

fn judge<'a>(case: &'a Case, rows: &[(Args, Vector)]) -> Outcome<'a> {
    let columns = case.columns(&rows.iter().map(|row| row.0).collect::<Vec<_>>());
    let mut worst = vec![Finding::default(); case.kernels.len()];
    for (kernel, worst) in case.kernels.iter().zip(&mut worst) {
        let results = case.run(kernel, &columns);
        for (i, (args, vector)) in rows.iter().enumerate() {
            let truth = Truth::published(case, *args, vector.value, vector.digits.as_ref());
            worst.keep_worse(truth.judge(kernel.tier, results.get(i)));
        }
    }
    Outcome { case, inputs: rows.len().to_string(), worst }
}

fn arguments(case: &Case, vector: &Vector) -> Result<Args> {
    let (op, wanted, given) = (case.op, case.operands.len(), vector.operands.len());
    ensure!(case.label == op, "{op} takes parameters or a result type, for which there is no column");
    ensure!(wanted == given, "{op} takes {wanted} operands, and the row has {given}");
    let mut args = [0.0; 3];
    for ((arg, &x), format) in args.iter_mut().zip(&vector.operands).zip(&case.operands) {
        *arg = format.round(x);
        ensure!(same(*arg, x) || *arg == x, "{x:?} is not exactly an {format}; the nearest is {arg:?}");
    }
    Ok(args)
}

/// The rows, each with its line number.
fn parse(text: &str) -> Result<Vec<(usize, Vector)>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());
    let mut records =
        reader.records().filter(|record| !record.as_ref().is_ok_and(|r| r.iter().all(str::is_empty)));
    let header = records.next().context("the file is empty")??;
    let mut places = [0; 5];
    for (place, name) in places.iter_mut().zip(COLUMNS) {
        let found: Vec<_> = (0..header.len()).filter(|&i| header[i].eq_ignore_ascii_case(name)).collect();
        let [only] = found[..] else {
            let shown = header.iter().collect::<Vec<_>>().join(",");
            bail!(
                "the first row must name each of {} once, between commas, but it is {shown:.80?}",
                COLUMNS.join(",")
            );
        };
        *place = only;
    }
    let line_starts: Vec<_> = text.match_indices('\n').map(|(i, _)| i + 1).collect();
    let row = |record: csv::Result<csv::StringRecord>| {
        let record = record?;
        // A record's own position is that of the line ends and blank lines before it.
        let rest = &text[record.position().map_or(0, |position| position.byte() as usize)..];
        let start = text.len() - rest.trim_start_matches(['\r', '\n']).len();
        let line = 1 + line_starts.partition_point(|&i| i <= start);
        let (fields, wanted) = (record.len(), header.len());
        ensure!(fields == wanted, "line {line}: {fields} fields, where the first row has {wanted}");
        Ok((line, vector(places.map(|i| &record[i])).with_context(|| format!("line {line}"))?))
    };
    records.map(row).collect()
}

fn vector(fields: [&str; 5]) -> Result<Vector> {
    ensure!(
        fields.iter().all(|field| field.len() <= LONGEST_FIELD),
        "a field is over {LONGEST_FIELD} bytes long"
    );
    let [op, format, a, b, exact] = fields;
    let is_name = !op.is_empty() && op.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_');
    ensure!(is_name, "op is {op:?}, which is no name");
    let format = format.to_lowercase().parse().map_err(|message: String| anyhow!(message))?;
    let number = |column, text: &str| {
        text.parse::<f64>().map_err(|_| anyhow!("{column} is {text:?}, which is no number"))
    };
    let mut operands = vec![number("a", a)?];
    if !b.is_empty() {
        operands.push(number("b", b)?);
    }
    let value = number("exact", exact)?;
    let digits = (value.is_finite() && value != 0.0).then(|| exact.parse::<DBig>()).transpose()?;
    let digits = digits.map(|decimal| decimal.with_rounding().with_base_and_precision(PRECISION).value());
    Ok(Vector { op: op.to_lowercase(), format, operands, value, digits })
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn reads_a_file_as_a_spreadsheet_saves_it() {
        let rows = parse("\u{feff}Exact,op,type,a,b\r\n\r\n,,,,\r\n\"4\", x,f32,1,\r\n").unwrap();
        let [(line, row)] = &rows[..] else { panic!("expected one row") };
        assert_eq!((*line, row.op.as_str(), &row.operands[..], row.value), (4, "x", &[1.0][..], 4.0));
    }

    #[test]
    fn names_the_line_and_the_cause() {
        for (text, message) in [
            ("", "the file is empty"),
            ("op;type;a;b;exact", "between commas"),
            ("op,type,a,b,exact\n\nerf,f32,0,5,,0,52", "line 3: 7 fields"),
            ("op,type,a,b,exact\nerf,f8,1,,1", "line 2: the type \"f8\""),
            ("op,type,a,b,exact\nerf,f32,one,,1", "line 2: a is \"one\""),
        ] {
            let error = format!("{:#}", parse(text).err().expect(text));
            assert!(error.contains(message), "{error}");
        }
    }
}
