//! Learns a Q-table over symmetry classes from random games, and compares it with perfect play.
//!
//! ```sh
//! cargo run --example agent
//! ```

use tictactoe_lookup::{IllegalMove, Outcome, Position, Square};

/// The worth of each move to its maker, by class and by square of the canonical image.
struct Agent(Vec<[f32; 9]>);

impl Agent {
    fn worth(&mut self, position: Position, square: Square) -> &mut f32 {
        let (_, symmetry) = position.canonical();
        &mut self.0[position.class_index()][square.transform(symmetry).index()]
    }

    fn favorite(&mut self, position: Position) -> Option<Square> {
        let moves = position.legal_moves().iter();
        let rated = moves.map(|square| (square, *self.worth(position, square)));
        let best = rated.max_by(|a, b| a.1.total_cmp(&b.1));
        best.map(|(square, _)| square)
    }

    fn learn_from_a_game(&mut self, rng: &mut fastrand::Rng) -> Result<(), IllegalMove> {
        let mut position = Position::START;
        while let Some(square) = rng.choice(position.legal_moves()) {
            let next = position.play(square)?;
            // The game has no chance in it, so the new estimate simply replaces the old.
            *self.worth(position, square) = match self.favorite(next) {
                Some(reply) => -0.9 * *self.worth(next, reply),
                None if next.outcome() == Some(Outcome::Draw) => 0.0,
                None => 1.0,
            };
            position = next;
        }
        Ok(())
    }
}

fn main() -> Result<(), IllegalMove> {
    let mut agent = Agent(vec![[0.0; 9]; Position::CLASS_COUNT]);
    let mut rng = fastrand::Rng::with_seed(2361);
    for games in 1..=8192_u32 {
        agent.learn_from_a_game(&mut rng)?;
        if games >= 128 && games.is_power_of_two() {
            let perfect: Vec<bool> = Position::all()
                .filter_map(|position| {
                    Some(position.best_moves().contains(agent.favorite(position)?))
                })
                .collect();
            let (agreed, all) = (perfect.iter().filter(|&&yes| yes).count(), perfect.len());
            println!("after {games:>4} games: perfect in {agreed} of {all} positions");
        }
    }
    Ok(())
}
