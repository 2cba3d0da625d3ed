//! A map for answers already worked out.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// The standard hasher resists hostile keys, which these never are, and took a quarter of the time.
pub type Memo<Question, Answer> = HashMap<Question, Answer, BuildHasherDefault<QuickHasher>>;

/// 2⁶⁴ divided by the golden ratio, as in Fibonacci hashing.
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Default)]
pub struct QuickHasher(u64);

impl Hasher for QuickHasher {
    /// Inlined, since each field of a key is a few bytes whose number the compiler knows.
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(size_of::<u64>()) {
            let mut word = [0; size_of::<u64>()];
            word[..chunk.len()].copy_from_slice(chunk);
            let product = (self.0 ^ u64::from_le_bytes(word)).wrapping_mul(SCATTER);
            // A product is best mixed in its high bits, and the map looks at the low ones.
            self.0 = product.rotate_left(u64::BITS / 2);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
