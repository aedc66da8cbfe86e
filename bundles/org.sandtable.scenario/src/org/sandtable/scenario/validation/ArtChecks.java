package org.sandtable.scenario.validation;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.xtext.validation.Check;
import org.sandtable.model.Artwork;
import org.sandtable.model.Icon;
import org.sandtable.model.IconSheet;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Picture;
import org.sandtable.model.Terrain;
import org.sandtable.scenario.Rule;
import org.sandtable.scenario.Screen;
import org.sandtable.scenario.syntax.Wording;

/** The names, sizes and pixels of icons and pictures. Each rule reports its first fault in a piece of art. */
public class ArtChecks extends Checks {
    @Check
    void namesAreDistinct(IconSheet sheet) {
        List<Artwork> all = scenario().artworks(Artwork.class).toList();
        for (Artwork art :
                repeats(all, each -> List.of(each.eClass(), each.getName().toLowerCase(Locale.ROOT)))) {
            String message = "Another " + Wording.noun(art.eClass()) + " is called " + Wording.quote(art.getName());
            error(at(art, Literals.ARTWORK__NAME), Rule.REPEATED, message);
        }
    }

    @Check
    void anIconHasItsGamesSize(Icon icon) {
        requireSize(icon, scenario().iconSize(), scenario().iconSize());
    }

    @Check
    void aPictureFitsTheScreen(Picture picture) {
        int width = picture.getRows().get(0).length();
        int height = picture.getRows().size();
        if (stratego().isPresent()) {
            requireSize(picture, Screen.TI.width(), Screen.TI.height());
        } else if (width == 0 || width > Screen.COCO.width() || height > Screen.COCO.height()) {
            String message = "A picture is from 1 by 1 to %s by %s, and this is %s by %s"
                    .formatted(Screen.COCO.width(), Screen.COCO.height(), width, height);
            error(at(picture, Literals.ARTWORK__NAME), Rule.WRONG_SIZE, message);
        } else {
            requireSize(picture, width, height);
        }
    }

    private void requireSize(Artwork art, int width, int height) {
        List<String> rows = art.getRows();
        if (rows.size() != height) {
            String message = Wording.quote(art.getName()) + " has " + Wording.count(rows.size(), "row") + ", and needs "
                    + height;
            error(at(art, Literals.ARTWORK__NAME), Rule.WRONG_SIZE, message);
        }
        for (int y = 0; y < rows.size(); y++) {
            if (rows.get(y).length() != width) {
                String message =
                        "This row has " + Wording.count(rows.get(y).length(), "pixel") + ", and needs " + width;
                error(at(art, Literals.ARTWORK__ROWS, y), Rule.WRONG_SIZE, message);
                return;
            }
        }
    }

    @Check
    void pixelsAreHexDigits(Artwork art) {
        for (int y = 0; y < art.getRows().size(); y++) {
            String row = art.getRows().get(y);
            for (int x = 0; x < row.length(); x++) {
                if (!HexFormat.isHexDigit(row.charAt(x))) {
                    String message =
                            "A pixel is 0-9 or A-F, not " + Wording.quote(Character.toString(row.codePointAt(x)));
                    error(at(art, Literals.ARTWORK__ROWS, y).inside(x, 1), Rule.BAD_PIXEL, message);
                    return;
                }
            }
        }
    }

    @Check
    void eightPixelsOfTheTiHaveTwoColours(Artwork art) {
        if (stratego().isEmpty()) {
            return;
        }
        for (int y = 0; y < art.getRows().size(); y++) {
            String row = art.getRows().get(y);
            for (int x = 0; x + Screen.COLOUR_SPAN <= row.length(); x += Screen.COLOUR_SPAN) {
                long colours = row.substring(x, x + Screen.COLOUR_SPAN)
                        .chars()
                        .filter(HexFormat::isHexDigit)
                        .map(HexFormat::fromHexDigit)
                        .distinct()
                        .count();
                if (colours > 2) {
                    String message = "These eight pixels have " + colours + " colours, and the TI can show two";
                    error(
                            at(art, Literals.ARTWORK__ROWS, y).inside(x, Screen.COLOUR_SPAN),
                            Rule.TOO_MANY_COLOURS,
                            message);
                    return;
                }
            }
        }
    }

    @Check
    void strategoHasNoTerrainEffects(Terrain terrain) {
        Optional<Spot> effect = Literals.TERRAIN.getEAttributes().stream()
                .filter(terrain::eIsSet)
                .findFirst()
                .map(feature -> at(terrain, feature));
        if (stratego().isPresent() && effect.isPresent()) {
            warning(effect.get(), Rule.NO_EFFECT, "Terrain effects count only in a wargame");
        }
    }
}
