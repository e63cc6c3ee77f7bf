#include "assets/source/figures/numbers.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include "assets/source/key_colour.hpp"

namespace rotofoot::art {
namespace {

/// Each digit is one stroke through points of a grid, three across and five down, named by column and row.
constexpr std::array<std::string_view, 10> digit_strokes{
    "0020240400",   "011014",       "002022020424", "00202212222404", "0002222024",
    "200002222404", "200004242202", "002014",       "02002024040222", "042420000222"};

constexpr glm::vec2 grid_step{3.4F, 2.7F};
constexpr float advance = 11;
constexpr float half_stroke = 1.35F;

/// `point` is in pixels from the middle of the digit.
float distance_to_digit(char digit, glm::vec2 point) {
    const std::string_view stroke = digit_strokes.at(digit - '0');
    const auto corner = [&](std::size_t at) {
        return glm::vec2(stroke[at] - '1', stroke[at + 1] - '2') * grid_step;
    };
    float nearest = advance;
    for (std::size_t at = 2; at < stroke.size(); at += 2) {
        const glm::vec2 from = corner(at - 2);
        const glm::vec2 along = corner(at) - from;
        const float share = std::clamp(glm::dot(point - from, along) / glm::dot(along, along), 0.0F, 1.0F);
        nearest = std::min(nearest, glm::distance(point, from + along * share));
    }
    return nearest;
}

}  // namespace

gfx::Image paint_number(int number) {
    const std::string digits = std::to_string(number);
    const auto [width, height] = view::number_sheet.cell;
    gfx::Image cell = gfx::blank_image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            glm::vec2 point = glm::vec2(y - height / 2, width / 2 - x) + glm::vec2{0.5F, -0.5F};
            point.x += advance * static_cast<float>(digits.size() - 1) / 2;
            float cover = 0;
            for (const char digit : digits) {
                cover = std::max(cover, half_stroke + 0.5F - distance_to_digit(digit, point));
                point.x -= advance;
            }
            if (cover <= 0) continue;
            cell.at(x, y) = key_colour(view::Material::trim, 0.5F);
            cell.at(x, y).a = static_cast<std::uint8_t>(255 * std::min(cover, 1.0F));
        }
    }
    return cell;
}

}  // namespace rotofoot::art
