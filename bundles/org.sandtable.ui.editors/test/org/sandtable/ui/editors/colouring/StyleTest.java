package org.sandtable.ui.editors.colouring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Luminance and contrast are as WCAG 2 defines them; 4.5 is its least for text. */
class StyleTest {
    private static final Path BUNDLE =
            Path.of(System.getProperty("sandtable.root"), "bundles/org.sandtable.ui.editors");
    private static final double LIGHT_EDITOR = luminance("255,255,255");
    private static final double DARK_EDITOR = luminance("30,31,34");

    @ParameterizedTest
    @EnumSource
    void everyStyleIsReadableInBothThemes(Style style) throws IOException {
        assertThat(contrast(LIGHT_EDITOR, luminanceIn("plugin.xml", style))).isGreaterThan(4.5);
        assertThat(contrast(luminanceIn("css/dark.css", style), DARK_EDITOR)).isGreaterThan(4.5);
    }

    private static double luminanceIn(String file, Style style) throws IOException {
        String id = "org.sandtable.ui.editors." + style.name().toLowerCase(Locale.ROOT);
        Matcher colour = Pattern.compile(id + ".*?(\\d+,\\d+,\\d+)").matcher(Files.readString(BUNDLE.resolve(file)));
        assertThat(colour.find()).as("%s in %s", id, file).isTrue();
        return luminance(colour.group(1));
    }

    private static double contrast(double lighter, double darker) {
        return (lighter + 0.05) / (darker + 0.05);
    }

    private static double luminance(String rgb) {
        String[] levels = rgb.split(",");
        return 0.2126 * linear(levels[0]) + 0.7152 * linear(levels[1]) + 0.0722 * linear(levels[2]);
    }

    private static double linear(String level) {
        double value = Integer.parseInt(level) / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
