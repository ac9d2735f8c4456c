//! Times every lookup, per call, beside its alternatives. `docs/performance.md` has the results.

mod games;
mod harness;
mod lines;
mod parsing;
mod position;
mod reachable;
#[cfg(feature = "std")]
mod records;
mod reply;
mod rivals;

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    reachable::bench(&mut criterion);
    lines::bench(&mut criterion);
    position::bench(&mut criterion);
    reply::bench(&mut criterion);
    games::bench(&mut criterion);
    parsing::bench(&mut criterion);
    #[cfg(feature = "std")]
    records::bench(&mut criterion);
    criterion.final_summary();
}
