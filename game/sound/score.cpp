#include "game/sound/score.hpp"

#include "game/sound/instruments.hpp"

namespace rotofoot::sound {
namespace {

constexpr Chord a_minor{0, 3};
constexpr Chord c_major{3, 4};
constexpr Chord d_minor{5, 3};
constexpr Chord e_minor{-5, 3};
constexpr Chord e_major{-5, 4};
constexpr Chord f_major{-4, 4};
constexpr Chord g_major{-2, 4};

constexpr Bar intro_bars[]{
    {a_minor, "A-4 === === E-5 === === D-5 === ... ... ... ... ... ... ... ..."},
    {f_major, "A-4 === === F-5 === === E-5 === ... ... ... ... ... ... ... ..."},
    {c_major, "C-5 === === G-5 === === E-5 === ... ... ... ... ... ... ... ..."},
    {e_major, "B-4 === === E-5 === === G#5 === B-5 === === === ... ... ... ..."},
};

constexpr Bar verse_bars[]{
    {a_minor, "A-4 === === E-5 === === D-5 === C-5 === D-5 === E-5 === ... ..."},
    {f_major, "A-4 === === F-5 === === E-5 === C-5 === === === ... ... A-4 B-4"},
    {c_major, "C-5 === === G-5 === === E-5 === D-5 === C-5 === D-5 === E-5 ==="},
    {g_major, "D-5 === === === === === B-4 === G-4 === === === ... ... ... ..."},
    {a_minor, "A-4 === === E-5 === === D-5 === C-5 === D-5 === E-5 === ... ..."},
    {f_major, "A-4 === === F-5 === === G-5 === A-5 === === === G-5 === F-5 ==="},
    {g_major, "G-5 === === D-5 === === B-4 === D-5 === G-5 === F-5 === D-5 ==="},
    {a_minor, "E-5 === === C-5 === === B-4 === A-4 === === === === === ... ..."},
};

constexpr Bar climb_bars[]{
    {d_minor, "F-5 === ... F-5 === ... F-5 === E-5 === D-5 === A-4 === === ==="},
    {e_minor, "G-5 === ... G-5 === ... G-5 === E-5 === D-5 === B-4 === === ==="},
    {f_major, "A-5 === ... A-5 === ... A-5 === G-5 === F-5 === C-5 === F-5 ==="},
    {g_major, "G-5 === === === === === === === ... ... G-4 === C-5 === D-5 ==="},
};

constexpr Bar chorus_bars[]{
    {c_major, "E-5 === === === G-5 === === E-5 === === G-5 === A-5 === G-5 ==="},
    {g_major, "D-5 === === === G-5 === === D-5 === === === === ... ... C-5 D-5"},
    {a_minor, "E-5 === === === A-5 === === E-5 === === A-5 === B-5 === C-6 ==="},
    {f_major, "A-5 === === === === === G-5 === F-5 === E-5 === C-5 === D-5 ==="},
    {c_major, "E-5 === === === G-5 === === E-5 === === G-5 === A-5 === G-5 ==="},
    {e_major, "G#5 === === === B-5 === === G#5 === === E-5 === D-5 === E-5 ==="},
    {f_major, "A-5 === === C-6 === === A-5 === G-5 === F-5 === E-5 === F-5 ==="},
    {g_major, "G-5 === === D-5 === === G-5 === B-5 === === === === === ... ..."},
};

constexpr Bar lull_bars[]{
    {a_minor, "C-6 === === === === === B-5 === A-5 === === === E-5 === === ==="},
    {e_minor, "G-5 === === === === === E-5 === B-4 === === === ... ... ... ..."},
    {f_major, "A-5 === === === === === G-5 === F-5 === === === C-5 === === ==="},
    {c_major, "E-5 === === === === === D-5 === C-5 === === === ... ... ... ..."},
    {d_minor, "D-5 === === F-5 === === A-5 === D-6 === === === C-6 === A-5 ==="},
    {a_minor, "C-6 === === === === === A-5 === E-5 === === === ... ... ... ..."},
    {f_major, "F-5 === === A-5 === === C-6 === F-5 === === A-5 === === C-6 ==="},
    {g_major, "D-6 === === B-5 === === G-5 === ... ... G-4 === C-5 === D-5 ==="},
};

constexpr audio::Pattern pulsing_bass = "A-1 === ... A-1 === ... A-1 === ... ... A-1 ... A-2 ... A-1 ...";
constexpr audio::Pattern funky_bass = "A-1 === ... A-1 ... ... A-2 ... A-1 ... ... A-1 E-2 === A-2 A-1";
constexpr audio::Pattern driving_bass = "A-1 ... A-1 A-1 A-1 ... A-1 A-1 A-1 ... A-1 A-1 A-1 ... A-2 A-1";
constexpr audio::Pattern octave_bass = "A-1 === A-2 ... A-1 === A-2 A-2 A-1 === A-2 ... A-1 === A-2 E-2";
constexpr audio::Pattern long_bass = "A-1 === === === === === === === === === E-2 === A-2 === === ...";

// clang-format off
constexpr Beat light_beat{   "X.......X.......",
                             "................",
                             "..X...X...X...Xx"};
constexpr Beat broken_beat{  "X.....X.X..x....",
                             "....X.......X..x",
                             "X.x.X.xxX.x.X.o."};
constexpr Beat driving_beat{ "X...X...X...X...",
                             "....X.......X...",
                             "xxo.xxo.xxo.xxo."};
constexpr Beat half_beat{    "X.........x.....",
                             "........x.......",
                             "..x...x...x...x."};
constexpr Beat short_fill{   "X.....X.X.....X.",
                             "....X.....x.XxXX",
                             "X.x.X.x.X......."};
constexpr Beat rolling_fill{ "X...X...X...X...",
                             "x.x.x.xxxxxxXXXX",
                             "................"};
// clang-format on

constexpr std::string_view rising_arpeggio = "0123012301230123";
constexpr std::string_view skipping_arpeggio = "0.23.13.0.23.432";
constexpr std::string_view sweeping_arpeggio = "0123454321234543";

using instruments::bell;
using instruments::brass;
using instruments::lead;

constexpr Section sections[]{
    {intro_bars, bell, {}, pulsing_bass, sweeping_arpeggio, light_beat, short_fill, true},
    {verse_bars, lead, {}, funky_bass, skipping_arpeggio, broken_beat, short_fill, false},
    {climb_bars, lead, {}, driving_bass, rising_arpeggio, driving_beat, rolling_fill, true},
    {chorus_bars, lead, {}, octave_bass, sweeping_arpeggio, driving_beat, short_fill, true},
    {lull_bars, bell, {}, long_bass, skipping_arpeggio, half_beat, rolling_fill, true},
    {chorus_bars, lead, brass, octave_bass, sweeping_arpeggio, driving_beat, short_fill, true},
};

}  // namespace

std::span<const Section> score() {
    return sections;
}

}  // namespace rotofoot::sound
