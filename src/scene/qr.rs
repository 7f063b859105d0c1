//! A QR code, as runs of dark squares.

use qrcode::{Color, EcLevel, QrCode, bits};

use super::Rect;

/// It survives a photocopier and a crease.
const CORRECTION: EcLevel = EcLevel::M;

pub struct Qr {
    /// In squares, without the light border.
    pub side: usize,
    /// One high each, measured in squares.
    pub runs: Vec<Rect>,
}

impl Qr {
    /// The light border that a reader needs, in squares.
    pub const BORDER: usize = 4;

    /// `None` if it is too long.
    pub fn of(text: &str) -> Option<Self> {
        let code = QrCode::with_error_correction_level(text, CORRECTION).ok()?;
        let side = code.width();
        let mut runs = Vec::new();
        for (row, squares) in code.into_colors().chunks(side).enumerate() {
            let mut left = 0;
            for run in squares.chunk_by(|one, next| one == next) {
                if run[0] == Color::Dark {
                    runs.push(Rect::new(left as f32, row as f32, run.len() as f32, 1.0));
                }
                left += run.len();
            }
        }
        Some(Self { side, runs })
    }

    /// Found far more quickly than the code itself.
    pub fn side_for(text: &str) -> Option<usize> {
        Some(bits::encode_auto(text.as_bytes(), CORRECTION).ok()?.version().width() as usize)
    }
}
