#include "output/pictures/sprites.h"

#include <algorithm>
#include <cmath>

namespace roomsmith {
namespace {

// A square of pixels: # is the tile's color, + and - are lighter and darker, o is the outline, and
// w, y and r are white, yellow and red.
struct Sprite {
  std::string_view name;
  std::string_view pixels;
};

// clang-format off
constexpr std::array<Sprite, 25> sprites{{
    {"platform",
     "oooooooooooooooo"
     "++++++++++++++++"
     "#######-########"
     "-------o--------"
     "oooooooooooooooo"
     "...o-o....o-o..."
     "....o......o...."
     "................"
     "................"
     "................"
     "................"
     "................"
     "................"
     "................"
     "................"
     "................"},
    {"track",
     "................"
     ".-#####-.-#####-"
     ".-------.-------"
     "................"
     "................"
     "................"
     "................"
     "................"
     "................"
     "................"
     "................"
     "................"
     "................"
     "................"
     "................"
     "................"},
    {"spring",
     "oooooooooooooooo"
     "o++++++++++++++o"
     "o##############o"
     "oooooooooooooooo"
     "...owwwwwwwwo..."
     "....oooooowo...."
     "....owwwwwo....."
     "...owooooo......"
     "...owwwwwwwwo..."
     "....oooooowo...."
     "....owwwwwo....."
     "...owooooo......"
     "...owwwwwwwwo..."
     "oooooooooooooooo"
     "o--------------o"
     "oooooooooooooooo"},
    {"flag",
     "...oo..........."
     "..owwooooooo...."
     "..owo++++###oo.."
     "..owo+########o."
     "..owo#######-o.."
     "..owo###---oo..."
     "..owooooooo....."
     "..owo..........."
     "..owo..........."
     "..owo..........."
     "..owo..........."
     "..owo..........."
     "..owo..........."
     "..owo..........."
     ".ooooo.........."
     "ooooooo........."},
    {"thorns",
     "................"
     "................"
     "................"
     "................"
     "................"
     "................"
     "................"
     ".o...o...o...o.."
     ".o...o...o...o.."
     "o+o.o+o.o+o.o+o."
     "o+o.o+o.o+o.o+o."
     "o+o.o+o.o+o.o+o."
     "+#-o+#-o+#-o+#-o"
     "+#-o+#-o+#-o+#-o"
     "+#-o+#-o+#-o+#-o"
     "oooooooooooooooo"},
    {"lava",
     "................"
     "................"
     "................"
     "................"
     "................"
     "..yy.......yy..."
     "yy++yyy.yyy++yyy"
     "+++++++y++++++++"
     "##+####+####+###"
     "################"
     "####-######-####"
     "################"
     "#-######-#######"
     "################"
     "---#-----#------"
     "----------------"},
    {"start",
     "....oooo...."
     "...o++##o..."
     "...o+###o..."
     "....o##o...."
     "..ooo##ooo.."
     ".o+######-o."
     ".o#o####o-o."
     "..oo####oo.."
     "...o#oo#o..."
     "...o#oo#o..."
     "...o-oo-o..."
     "....o..o...."},
    {"coin",
     "............"
     "....oooo...."
     "...o++##o..."
     "..o+####-o.."
     "..o+#+-#-o.."
     "..o+#+-#-o.."
     "..o##+-#-o.."
     "..o##+-#-o.."
     "..o#####-o.."
     "...o#---o..."
     "....oooo...."
     "............"},
    {"bomb",
     "........y.y."
     ".......wwy.."
     "......ow..y."
     "....ooooo..."
     "...o+###-o.."
     "..o+w####-o."
     "..o+#####-o."
     "..o######-o."
     "..o#####--o."
     "...o#----o.."
     "....ooooo..."
     "............"},
    {"key",
     "............"
     "............"
     ".ooo........"
     "o++#o......."
     "+#o#-oooooo."
     "+o.o#++++##o"
     "##o#--o-o--o"
     "o#--ooo-oo-o"
     ".ooo...o..o."
     "............"
     "............"
     "............"},
    {"heart",
     "............"
     "..ooo..ooo.."
     ".o++#oo##-o."
     "o+w#######-o"
     "o+########-o"
     "o#########-o"
     ".o#######-o."
     "..o#####-o.."
     "...o###-o..."
     "....o#-o...."
     ".....oo....."
     "............"},
    {"gem",
     "............"
     "...oooooo..."
     "..o+w++#-o.."
     ".o++++##--o."
     "o++++###---o"
     ".o##+##---o."
     "..o#+##--o.."
     "...o+##-o..."
     "....o#-o...."
     ".....oo....."
     "............"
     "............"},
    {"potion",
     "....oooo...."
     "....oyyo...."
     "....owwo...."
     "....owwo...."
     "...owwwwo..."
     "..o+w###-o.."
     ".o+######-o."
     ".o+######-o."
     ".o#######-o."
     "..o##----o.."
     "...oooooo..."
     "............"},
    {"food",
     "............"
     "....oooo...."
     "..oo+++#oo.."
     ".o++#####-o."
     ".o+######-o."
     ".o#######-o."
     "..o#####--o."
     "...oo---owo."
     ".....ooowwoo"
     "........owww"
     ".........owo"
     "............"},
    {"switch",
     "............"
     "........ooo."
     ".......o+#-o"
     ".......o#--o"
     "......owooo."
     ".....owo...."
     "....owo....."
     "..oooooooo.."
     ".o+++++++-o."
     ".o#######-o."
     ".oooooooooo."
     "............"},
    {"chest",
     "............"
     "..oooooooo.."
     ".o++++++++o."
     "o+########-o"
     "o+########-o"
     "oooooyyooooo"
     "o+###yy###-o"
     "o+########-o"
     "o#---------o"
     "oooooooooooo"
     "............"
     "............"},
    {"rock",
     ".....oooooo..."
     "...oo++++##oo."
     "..o+++####o#-o"
     ".o++#####o##-o"
     ".o+######o##-o"
     "o+######o###-o"
     "o+##oo###o##-o"
     "o+####o#####-o"
     "o######o###--o"
     "o#########---o"
     "o-#######---o."
     ".o---------o.."
     "..ooooooooo..."
     ".............."},
    {"lock",
     "oooooooooooooo"
     "o-o-o-oo-o-o-o"
     "o-o-oooooo-o-o"
     "o-o-owwwwo-o-o"
     "o-oowoooowoo-o"
     "o-oowoooowoo-o"
     "o-o++++++#-o-o"
     "o-o+##oo##-o-o"
     "o-o+##oo##-o-o"
     "o-o+###o##-o-o"
     "o-o#-------o-o"
     "o-oooooooooo-o"
     "o-o-o-oo-o-o-o"
     "oooooooooooooo"},
    {"spikes",
     "...r......r..."
     "...r......r..."
     "..o+o....o+o.."
     "..+#-....+#-.."
     ".o+#-o..o+#-o."
     ".ooooo..ooooo."
     ".............."
     "...r......r..."
     "...r......r..."
     "..o+o....o+o.."
     "..+#-....+#-.."
     ".o+#-o..o+#-o."
     ".ooooo..ooooo."
     ".............."},
    {"portal",
     "....####...."
     "..##++++##.."
     ".#++oooo++#."
     ".#+o----o+#."
     "#+o--++--o+#"
     "#+o-+ww+-o+#"
     "#+o-+ww+-o+#"
     "#+o--++--o+#"
     ".#+o----o+#."
     ".#++oooo++#."
     "..##++++##.."
     "....####...."},
    {"stairs",
     "oooooooooooo"
     "o++ooooooooo"
     "o##ooooooooo"
     "o##o++oooooo"
     "o##o##oooooo"
     "o##o##o++ooo"
     "o##o##o##ooo"
     "o##o##o##o+o"
     "o##o##o##o#o"
     "o--o--o--o-o"
     "o--o--o--o-o"
     "oooooooooooo"},
    {"monster",
     ".o........o."
     "o+o.oooo.o-o"
     "o+#o+###o#-o"
     ".o+#######o."
     ".o+ww##ww-o."
     "o+#wo##ow#-o"
     "o+########-o"
     "o##owowowo-o"
     "o##oooooo#-o"
     ".o######--o."
     ".o-oo--oo-o."
     "..o..oo..o.."},
    {"archer",
     "...oooo..y.."
     "..o+##-o.wy."
     ".o+oooo-ow.y"
     ".o#owwo-ow.y"
     ".o#oooo-ow.y"
     "..o###-oowoy"
     ".o+####wwwww"
     "o+#####-owoy"
     "o######-ow.y"
     "o#####--ow.y"
     ".o-oo--o.wy."
     "..o..oo..y.."},
    {"boss",
     ".y....yy....y."
     ".yy..yyyy..yy."
     ".oyyyyyyyyyyo."
     "o+##########-o"
     "o+#oo####oo#-o"
     "o+#owo##owo#-o"
     "o+##oo##oo##-o"
     "o+##########-o"
     "o##owowwowo#-o"
     "o##oooooooo#-o"
     "o##owowwowo#-o"
     ".o#########-o."
     ".o--oo--oo--o."
     "..oo..oo..oo.."},
    {"knight",
     "....oooo..w."
     "...o+##-o.w."
     "...o#oo#o.w."
     "...o####o.w."
     ".ooooooooyyy"
     "owwwo###-oy."
     "owrwo###-o.."
     "owwwo###o..."
     ".owoo#o#o..."
     "..oo#oo#o..."
     "...o-oo-o..."
     "....o..o...."},
}};
// clang-format on

Color ink(char pixel, Color color) {
  switch (pixel) {
    case '+':
      return lighter(color, 45);
    case '-':
      return darker(color, 35);
    case 'o':
      return {20, 16, 26};
    case 'w':
      return {240, 240, 240};
    case 'y':
      return {255, 200, 60};
    case 'r':
      return {235, 70, 70};
    default:
      return color;
  }
}

}  // namespace

bool draw_sprite(Image& image, CellRect tile, std::string_view name, Color color) {
  const auto* const sprite = std::ranges::find(sprites, name, &Sprite::name);
  if (sprite == sprites.end()) return false;
  const auto side = static_cast<int>(std::lround(std::sqrt(sprite->pixels.size())));
  const Cell corner = tile.inset((tile.width - side) / 2).corner;
  for (const Cell cell : CellRect{{0, 0}, side, side}) {
    const char pixel = sprite->pixels[cell.y * side + cell.x];
    if (pixel != '.') image[corner + cell] = ink(pixel, color);
  }
  return true;
}

}  // namespace roomsmith
