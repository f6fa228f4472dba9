//! The tables of constants that emitted code refers to.

use crate::targets::Precision;
use crate::trace::Table;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Each table, by a name that depends on its contents alone, so that ops and ISAs share equal ones.
#[derive(Default)]
pub struct Tables(BTreeMap<String, Rc<Table>>);

/// The float that has these bits, as Rust.
pub(super) fn float(precision: Precision, bits: u64) -> String {
    match precision.decode(bits) {
        value if value.is_nan() => format!("{}::NAN", precision.name()),
        f64::INFINITY => format!("{}::INFINITY", precision.name()),
        f64::NEG_INFINITY => format!("{}::NEG_INFINITY", precision.name()),
        value => precision.pick(format!("{:?}", value as f32), format!("{value:?}")),
    }
}

impl Tables {
    /// Adds a table, and returns its name.
    pub(super) fn add(&mut self, table: &Rc<Table>) -> String {
        let mix = |hash: u64, word: &u64| (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = table.rows.iter().flatten().fold(u64::from(table.in_registers), mix);
        let (label, precision) = (table.label, table.precision.name());
        let name = format!("{label}_{precision}_{}_{:06x}", table.rows.len(), hash >> 40).to_uppercase();
        assert!(self.0.entry(name.clone()).or_insert(table.clone()) == table, "two tables are named {name}");
        name
    }

    /// The definitions of the tables of each label.
    pub fn by_label(&self) -> BTreeMap<&'static str, String> {
        let mut texts = BTreeMap::<_, String>::new();
        for (name, table) in &self.0 {
            texts.entry(table.label).or_default().push_str(&definition(name, table));
        }
        texts
    }
}

fn definition(name: &str, table: &Table) -> String {
    let (rows, columns) = (table.rows.len(), table.rows[0].len());
    // As a constant it is known not to alias the output, and so stays in registers.
    let (order, item, outer, inner) = match table.in_registers {
        true => ("column", "const", columns, rows),
        false => ("row", "static", rows, columns.next_multiple_of(4)),
    };
    let line = |i: usize| {
        let entries = (0..inner).map(|j| {
            let (row, column) = if table.in_registers { (j, i) } else { (i, j) };
            float(table.precision, *table.rows[row].get(column).unwrap_or(&0))
        });
        format!("    [{}],\n", entries.collect::<Vec<_>>().join(", "))
    };
    let (ty, lines) = (table.precision.name(), (0..outer).map(line).collect::<String>());
    format!(
        "\n/// Stored by {order}.\npub {item} {name}: Aligned<[[{ty}; {inner}]; {outer}]> = Aligned([\n{lines}]);\n"
    )
}
