#include "tests/support/tiled_workspace.h"

#include <stb/stb_image.h>

#include "output/pictures/image.h"

namespace roomsmith::test {

Grid<Color> TiledWorkspace::rendered(const std::string& map) const {
  run_tiled("tmxrasterizer --no-smoothing " + map + " rendered.png");
  Size size;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> bytes(
      stbi_load(path("rendered.png").c_str(), &size.width, &size.height, nullptr, 3),
      stbi_image_free);
  if (!bytes) throw std::runtime_error("Tiled drew no picture of " + map);
  Grid<Color> picture(size);
  for (const Cell cell : size.box()) {
    const stbi_uc* pixel = bytes.get() + 3L * size.index(cell);
    picture[cell] = {pixel[0], pixel[1], pixel[2]};
  }
  return picture;
}

void TiledWorkspace::write_swatches(const std::string& name, Size block,
                                    const std::vector<Color>& colors) const {
  Image image({block.width * static_cast<int>(colors.size()), block.height});
  for (const Cell pixel : image.cells()) image[pixel] = colors[pixel.x / block.width];
  write(name, encode_png(image));
}

}  // namespace roomsmith::test
