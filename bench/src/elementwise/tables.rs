//! Lines as tables.

use super::data::Setting;
use super::trial::{Entry, Line};
use crate::report::{figure, ratio, table, worst_first};

fn title(line: &Line) -> String {
    // A name tells neither the form of the operands, nor that the fast tier is the default kernel.
    let unroll = line.ours.name.rsplit('_').next().unwrap_or_default();
    let setting =
        if line.setting == Setting::STANDARD { String::new() } else { format!(" {}", line.setting) };
    format!("{}_{unroll}{setting}", line.subject())
}

fn cells(line: &Line, peer: Option<&Entry>) -> [String; 4] {
    peer.map_or(["", "none", "", ""].map(String::from), |peer| {
        [ratio(line.ratio(peer)), line.name(peer), figure(peer.ns), peer.ulp.show(line.tier)]
    })
}

/// A row for each line, the worst ratio first.
pub fn ratios<'a>(lines: impl IntoIterator<Item = &'a Line>) -> String {
    let row = |line: &Line| {
        let mut row = vec![title(line), figure(line.ours.ns), line.ours.ulp.show(line.tier)];
        row.extend([line.within(), line.fastest()].into_iter().flat_map(|peer| cells(line, peer)));
        (line.within().or(line.fastest()).map_or(f64::INFINITY, |peer| line.ratio(peer)), row)
    };
    let header = [
        "kernel",
        "ns",
        "ULP",
        "ratio",
        "fastest within the bound",
        "ns",
        "ULP",
        "ratio",
        "fastest of all",
        "ns",
        "ULP",
    ];
    worst_first(&header, lines.into_iter().map(row))
}

/// A row for every peer of each line.
pub fn peers(lines: &[Line]) -> String {
    let rows = lines.iter().flat_map(|line| {
        let ours = [
            title(line),
            String::new(),
            "ukernel".into(),
            figure(line.ours.ns),
            line.ours.ulp.show(line.tier),
        ];
        let peers = line.peers.iter().map(|peer| [&[String::new()][..], &cells(line, Some(peer))].concat());
        [ours.to_vec()].into_iter().chain(peers)
    });
    table(&["kernel", "ratio", "contender", "ns", "ULP"], rows)
}

/// The distinct values of a key, in the order in which they come.
pub fn distinct<K: PartialEq>(keys: impl IntoIterator<Item = K>) -> Vec<K> {
    let mut seen = Vec::new();
    for key in keys {
        if !seen.contains(&key) {
            seen.push(key);
        }
    }
    seen
}

/// Ratios to the fastest peer within the bound, or in brackets to the fastest of all if none is within it.
pub fn grid(lines: &[&Line], row: fn(&Line) -> String, column: fn(&Line) -> String) -> String {
    let [rows, columns] = [row, column].map(|key| distinct(lines.iter().map(|line| key(line))));
    let cell = |place: [&String; 2]| {
        let line = lines.iter().find(|line| [&row(line), &column(line)] == place)?;
        let show = |peer: &Entry| {
            format!("{} {}", ratio(line.ratio(peer)), peer.name.split(" via").next().unwrap_or_default())
        };
        line.within().map(show).or(line.fastest().map(|peer| format!("({})", show(peer))))
    };
    let body = rows.iter().map(|row| {
        let cells = columns.iter().map(|column| cell([row, column]).unwrap_or_default());
        [row.clone()].into_iter().chain(cells).collect()
    });
    table(&[""].into_iter().chain(columns.iter().map(String::as_str)).collect::<Vec<_>>(), body)
}
