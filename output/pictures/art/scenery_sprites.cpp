#include "output/pictures/art/sprite.h"

namespace roomsmith {
namespace {

// clang-format off
constexpr std::array<Sprite, 8> scenery_art{{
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
    {"plot",
     "................"
     ".ww-.--..--.-ww."
     ".wo..........wo."
     ".-............-."
     ".......++......."
     ".-....+##+....-."
     ".-...+####+...-."
     "....+######+...."
     "...++######++..."
     ".-...######...-."
     ".-...##..##...-."
     ".....##..##....."
     ".-............-."
     ".ww..........ww."
     ".wo-.--..--.-wo."
     "................"},
    {"house",
     ".......oo..ooo.."
     ".....oo++oooso.."
     "...oo++####oso.."
     ".oo++########oo."
     "o++###########-o"
     "o+############-o"
     "o--------------o"
     "oooooooooooooooo"
     ".owwwwwwwwwwwwo."
     ".owoooowwoooowo."
     ".owoyyowwobbowo."
     ".owoyyowwobbowo."
     ".owoooowwobyowo."
     ".owwwwwwwobbowo."
     ".owwwwwwwobbowo."
     ".oooooooooooooo."},
    {"tree",
     ".....oooooo....."
     "...oo++++##oo..."
     "..o+++#+#####o.."
     ".o++########-#o."
     ".o+###+######-o."
     "o+###++###-###-o"
     "o+########--##-o"
     "o##+##########-o"
     "o#####-####-#--o"
     ".o-###--###---o."
     ".o------------o."
     "..ooo--oo--ooo.."
     ".....oobboo....."
     "......obbo......"
     ".....obbbbo....."
     ".....oooooo....."},
}};
// clang-format on

}  // namespace

std::span<const Sprite> scenery_sprites() { return scenery_art; }

}  // namespace roomsmith
