//! Glicko-2 as it is used here: each duel is a rating period, and so is each day without one.

pub(super) use skillratings::Outcomes as Outcome;
pub(super) use skillratings::glicko2::Glicko2Rating as Rating;
use skillratings::glicko2::{Glicko2Config, glicko2_rating_period};

/// How fast a player's volatility may change.
const TAU: f64 = 0.5;

/// Rating points in one unit of Glicko-2's own scale.
const SCALE: f64 = 173.7178;

/// A rating with a larger deviation is provisional.
const SETTLED: f64 = 110.0;

/// A rating after one rating period.
pub(super) fn updated(player: &Rating, results: &[(Rating, Outcome)]) -> Rating {
    glicko2_rating_period(player, results, &Glicko2Config { tau: TAU, ..Glicko2Config::new() })
}

/// A rating after days without a duel. It is never less sure than a newcomer's.
pub(super) fn aged(player: Rating, days: u32) -> Rating {
    let drift = player.volatility * SCALE * f64::from(days).sqrt();
    let ceiling = Rating::new().deviation.max(player.deviation);
    Rating { deviation: player.deviation.hypot(drift).min(ceiling), ..player }
}

/// What a player's strength is sure to be above. The index `sure_ratings` holds the same sum.
pub(super) fn floor(player: &Rating) -> f64 {
    player.rating - 2.0 * player.deviation
}

pub(super) fn is_provisional(player: &Rating) -> bool {
    player.deviation > SETTLED
}

pub(super) fn shown(rating: f64) -> i32 {
    rating.round() as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    fn player(rating: f64, deviation: f64) -> Rating {
        Rating { rating, deviation, ..Rating::new() }
    }

    #[test]
    fn agrees_with_glickmans_worked_example() {
        let results = [
            (player(1400.0, 30.0), Outcome::WIN),
            (player(1550.0, 100.0), Outcome::LOSS),
            (player(1700.0, 300.0), Outcome::LOSS),
        ];
        let after = updated(&player(1500.0, 200.0), &results);
        assert!((after.rating - 1464.06).abs() < 0.05, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.05, "{after:?}");
    }

    #[test]
    fn idle_days_are_rating_periods_with_no_result() {
        let start = player(1800.0, 60.0);
        for days in [0, 1, 90, 2000] {
            let stepwise = (0..days).fold(start, |rating, _| updated(&rating, &[]));
            let at_once = aged(start, days);
            assert!((at_once.deviation - stepwise.deviation.min(350.0)).abs() < 1e-6, "{days}");
            assert_eq!(at_once.rating, start.rating);
        }
    }
}
