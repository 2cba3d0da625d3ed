//! Where shuffles come from.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Decides a shuffle, and every shuffle after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// Gives a seed whose shuffles have nothing to do with this one's, and moves on.
    pub fn branch(&mut self) -> Self {
        Self(Self(self.take()).generator().next_u64())
    }

    /// Gives the same numbers on every platform.
    pub fn generator(self) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.0)
    }

    /// Gives the number for one shuffle, and moves on to the next.
    ///
    /// The step is Knuth's MMIX generator, which visits every 64-bit number before it repeats.
    pub fn take(&mut self) -> u64 {
        let current = self.0;
        self.0 =
            current.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        current
    }
}
