package org.sandtable.exchange;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.Screen;

/** A PNG as one icon, a sheet of icons or the splash picture. */
final class PngImport {
    private static final ImportKind[] KINDS = {ImportKind.UNIT, ImportKind.TERRAIN, ImportKind.SPLASH};

    private PngImport() {}

    static void read(Source source, Draft draft) throws SourceException {
        Pixels picture = Png.read(source);
        ImportKind kind = draft.kind(KINDS)
                .or(() -> plainKind(picture, draft.scenario()))
                .orElseThrow(() -> source.refusal(
                        "This picture is %s, the size of neither one icon nor the screen; say what it is with %s"
                                .formatted(picture.size(), Draft.flags(KINDS))));
        if (kind == ImportKind.SPLASH) {
            SplashImport.add(picture, draft);
        } else {
            IconImport.add(cut(picture, draft), kind, draft);
        }
    }

    private static Optional<ImportKind> plainKind(Pixels picture, Scenario scenario) {
        if (picture.width() == scenario.iconSize() && picture.height() == scenario.iconSize()) {
            return Optional.of(ImportKind.UNIT);
        }
        Screen screen = Screen.of(scenario);
        boolean fills = screen == Screen.TI ? picture.height() == screen.height() : picture.height() <= screen.height();
        return fills && picture.width() == screen.width() ? Optional.of(ImportKind.SPLASH) : Optional.empty();
    }

    /** The cells of a sheet in reading order. */
    private static List<Pixels> cut(Pixels sheet, Draft draft) throws SourceException {
        int size = draft.scenario().iconSize();
        if (sheet.width() % size != 0 || sheet.height() % size != 0) {
            throw draft.source()
                    .refusal("This game's icons are %s by %s, and %s is not a whole number of them"
                            .formatted(size, size, sheet.size()));
        }
        int columns = sheet.width() / size;
        return IntStream.range(0, columns * (sheet.height() / size))
                .mapToObj(cell -> sheet.part(cell % columns * size, cell / columns * size, size, size))
                .toList();
    }
}
