package org.sandtable.games.stratego;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.stream.Stream;
import org.sandtable.games.Stencil;

/** The game's letters: ASCII 32-95, each 8 by 8. */
final class Font {
    static final int SIZE = 8;

    private static final List<Stencil> GLYPHS = Stencil.readSheet("stratego/font.txt", SIZE);

    private Font() {}

    static Stencil glyph(int character) {
        return GLYPHS.get(character - ' ');
    }

    static byte[] patterns() {
        return join(GLYPHS.stream());
    }

    static byte[] patternsOf(String text) {
        return join(text.chars().mapToObj(Font::glyph));
    }

    private static byte[] join(Stream<Stencil> glyphs) {
        var bytes = new ByteArrayOutputStream();
        glyphs.map(Stencil::pattern).forEach(bytes::writeBytes);
        return bytes.toByteArray();
    }
}
