#pragma once

#include <glm/vec3.hpp>
#include <vector>

#include "game/view/sheets.hpp"

namespace rotofoot::art {

using view::Material;

/// A ball of clay. In metres: x is the way the figure faces, y his right and z up.
struct Blob {
    glm::vec3 centre;
    float radius;
    Material material;
    float tone = 1;  ///< A factor on how light it is.
};

/// Everything is modelled from overlapping balls.
struct Clay {
    std::vector<Blob> blobs;

    /// A tapering rod from one ball to another, of the first one's material.
    void rod(const Blob& from, glm::vec3 to, float to_radius);
    void add(const Clay& other);
    /// Scaled about the origin, then moved.
    [[nodiscard]] Clay placed(float scale, glm::vec3 at = {}) const;
};

/// `model` from straight above, lit from above and outlined, in key colours. `overhead` only shades it.
gfx::Image render_from_above(const Clay& model, const Clay& overhead, gfx::Size size);

/// The soft shadow of `model`, once it has turned by `angle`.
gfx::Image render_silhouette(const Clay& model, float angle);

}  // namespace rotofoot::art
