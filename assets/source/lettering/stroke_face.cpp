#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <sstream>

#include "assets/source/lettering/faces.hpp"
#include "game/ui/font_sheets.hpp"

namespace rotofoot::lettering {
namespace {

using glm::vec2;

struct Node {
    vec2 at;
    float radius = 0;
    bool on_curve = false;
};

struct Stroke {
    std::vector<Node> nodes;
    bool thin = false;
    bool filled = false;
};

/// The width of upright stems and the thickness of level ones, in pixels.
vec2 pen_size(int cap_height, bool thin) {
    const auto height = static_cast<float>(cap_height);
    if (thin) return vec2(std::round(height * 0.115F));
    return {std::round(height * 0.174F), std::round(height * 0.145F)};
}

std::vector<Stroke> parse(const char* path) {
    std::vector<Stroke> strokes;
    std::istringstream parts(path);
    for (std::string part; std::getline(parts, part, '|');) {
        Stroke stroke{.thin = part[0] == 't', .filled = part[0] == 'f'};
        std::istringstream words(part.substr(stroke.thin || stroke.filled ? 1 : 0));
        for (std::string word; words >> word;) {
            Node node{{std::stof(word), std::stof(word.substr(word.find(',') + 1))}};
            if (word.back() == 'r') node.radius = stroke.filled ? 4.0F : 2.9F;
            if (word.back() == 's') node.radius = 1.4F;
            stroke.nodes.push_back(node);
        }
        strokes.push_back(stroke);
    }
    return strokes;
}

/// Moves the strokes to pixels, with the edges of stems on pixel edges. Returns the glyph's width.
int fit_to_pixels(std::vector<Stroke>& strokes, const gfx::FontSheetLayout& layout) {
    const vec2 pen = pen_size(layout.cap_height, false);
    const float unit = (static_cast<float>(layout.cap_height) - pen.y) / 10;
    float right = 0;
    std::vector<float> stems;
    for (const Stroke& stroke : strokes) {
        for (const Node& node : stroke.nodes) {
            right = std::max(right, stroke.filled ? node.at.x - 1 : node.at.x);
            if (&node != stroke.nodes.data() && (&node)[-1].at.x == node.at.x) stems.push_back(node.at.x);
        }
    }
    const auto is_stem = [&](float x) { return std::ranges::find(stems, x) != stems.end(); };
    // A stem in the middle needs as many pixels on either side.
    const float span = is_stem(right / 2) ? 2 * std::round(right * unit / 2) : std::round(right * unit);

    for (Stroke& stroke : strokes) {
        const vec2 half = pen_size(layout.cap_height, stroke.thin) / 2.0F;
        for (Node& node : stroke.nodes) {
            vec2 at{pen.x / 2 + (right > 0 ? node.at.x / right * span : 0),
                    static_cast<float>(layout.ascent) - pen.y / 2 - node.at.y * unit};
            if (!stroke.filled) {
                if (is_stem(node.at.x)) at.x = std::round(at.x - half.x) + half.x;
                at.y = std::round(at.y - half.y - 0.11F) + half.y;
            }
            node = {at, node.radius * unit};
        }
    }
    return static_cast<int>(span + pen.x);
}

/// Replaces each rounded corner with a run of points along a curve.
std::vector<Node> round_corners(const std::vector<Node>& nodes) {
    constexpr int steps = 10;
    std::vector<Node> path;
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        const Node& corner = nodes[at];
        if (corner.radius == 0) {
            path.push_back(corner);
            continue;
        }
        const auto toward = [&](const Node& other) {
            const float length = glm::distance(corner.at, other.at);
            const float room = length * corner.radius / (corner.radius + other.radius);
            return glm::mix(corner.at, other.at, std::min(corner.radius, room) / length);
        };
        const vec2 from = toward(nodes[at - 1]);
        const vec2 to = toward(nodes[at + 1]);
        for (int step = 0; step <= steps; ++step) {
            // This weight makes a right-angled corner a quarter of a circle.
            const float t = static_cast<float>(step) / steps;
            const float pull = std::sqrt(2.0F) * t * (1 - t);
            const vec2 sum = (1 - t) * (1 - t) * from + pull * corner.at + t * t * to;
            path.push_back({sum / ((1 - t) * (1 - t) + pull + t * t), 0, true});
        }
    }
    const bool smooth_loop = nodes.size() > 2 && nodes.front().at == nodes.back().at;
    if (smooth_loop) path.front().on_curve = path.back().on_curve = true;
    return path;
}

/// Ends are round where the path curves on, and elsewhere cut level or upright, even on a slant.
bool pen_covers(const Node& from, const Node& to, vec2 half, vec2 point) {
    const vec2 low = glm::min(from.at, to.at) - half;
    const vec2 high = glm::max(from.at, to.at) + half;
    if (point.x < low.x || point.y < low.y || point.x > high.x || point.y > high.y) return false;
    const vec2 along = (to.at - from.at) / half;
    const vec2 offset = (point - from.at) / half;
    if (glm::length(along) < 1e-3F) return !(from.on_curve || to.on_curve) || glm::length(offset) <= 1;
    float t = glm::dot(offset, along) / glm::dot(along, along);
    if (from.on_curve) t = std::max(t, 0.0F);
    if (to.on_curve) t = std::min(t, 1.0F);
    return glm::length(offset - t * along) <= 1;
}

bool covers(const Stroke& stroke, vec2 half, vec2 point) {
    const std::vector<Node>& nodes = stroke.nodes;
    bool inside = false;
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        const Node& from = nodes[at];
        const Node& to = nodes[(at + 1) % nodes.size()];
        if (!stroke.filled) {
            if (at + 1 < nodes.size() && pen_covers(from, to, half, point)) return true;
        } else if ((from.at.y > point.y) != (to.at.y > point.y)) {
            inside ^= point.x < glm::mix(from.at.x, to.at.x, (point.y - from.at.y) / (to.at.y - from.at.y));
        }
    }
    return inside;
}

}  // namespace

gfx::Framebuffer stroke_glyph(char32_t character, int cap_height) {
    const gfx::FontSheetLayout layout = ui::font_sheet_layout(cap_height);
    const int height = layout.ascent + layout.descent;
    if (character == ' ') return gfx::Framebuffer({cap_height * 3 / 10, height});

    std::vector<Stroke> strokes = parse(stroke_path(character));
    gfx::Framebuffer mask({fit_to_pixels(strokes, layout), height});
    for (Stroke& stroke : strokes) stroke.nodes = round_corners(stroke.nodes);

    constexpr int samples = 4;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            int covered = 0;
            for (int sample = 0; sample < samples * samples; ++sample) {
                const vec2 point =
                    vec2(x, y) + (vec2(sample % samples, sample / samples) + 0.5F) / float{samples};
                covered += std::ranges::any_of(strokes, [&](const Stroke& stroke) {
                    return covers(stroke, pen_size(cap_height, stroke.thin) / 2.0F, point);
                });
            }
            mask.at(x, y) = static_cast<std::uint8_t>(covered * 255 / (samples * samples));
        }
    }
    return mask;
}

}  // namespace rotofoot::lettering
