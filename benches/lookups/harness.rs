//! Times a function per input, over inputs that the branch predictor cannot learn.

use std::{
    fmt::Debug,
    hint::black_box,
    time::{Duration, Instant},
};

use criterion::{BenchmarkGroup, Criterion, SamplingMode, measurement::WallTime};

const INPUT_LEN: usize = 1 << 17;

/// The items repeated and shuffled, the same way on every run.
pub fn shuffled<T: Clone>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let items = Vec::from_iter(items);
    let mut inputs: Vec<T> = items.into_iter().cycle().take(INPUT_LEN).collect();
    fastrand::Rng::with_seed(2361).shuffle(&mut inputs);
    inputs
}

pub struct Group<'a>(BenchmarkGroup<'a, WallTime>);

impl<'a> Group<'a> {
    pub fn new(criterion: &'a mut Criterion, name: &str) -> Self {
        let mut group = criterion.benchmark_group(name);
        group
            .sampling_mode(SamplingMode::Flat)
            .sample_size(40)
            .warm_up_time(Duration::from_millis(500))
            .measurement_time(Duration::from_secs(2));
        Self(group)
    }

    /// Times `contender` once it has given every one of the `answers`.
    pub fn race<I, A: PartialEq + Debug>(
        &mut self,
        name: &str,
        inputs: &[I],
        answers: &[A],
        contender: impl Fn(&I) -> A,
    ) {
        let is_right = |index: usize, answer: A| answer == answers[index];
        self.time(name, inputs, contender, is_right);
    }

    /// Times `contender` once `is_right` has passed its answer to the input at every index.
    pub fn time<I, A>(
        &mut self,
        name: &str,
        inputs: &[I],
        contender: impl Fn(&I) -> A,
        is_right: impl Fn(usize, A) -> bool,
    ) {
        for (index, input) in inputs.iter().enumerate() {
            assert!(
                is_right(index, contender(input)),
                "{name} is wrong on input {index}"
            );
        }
        self.0.bench_function(name, |bencher| {
            bencher.iter_custom(|calls| {
                let calls = usize::try_from(calls).unwrap();
                let start = Instant::now();
                for done in (0..calls).step_by(inputs.len()) {
                    run(&inputs[..inputs.len().min(calls - done)], &contender);
                }
                start.elapsed()
            });
        });
    }
}

/// Hiding each answer stops the loop from being vectorized, which a lone call could not be.
#[inline(never)]
fn run<I, A>(inputs: &[I], contender: &impl Fn(&I) -> A) {
    for input in inputs {
        black_box(contender(input));
    }
}
