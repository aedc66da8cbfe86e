package org.sandtable.ui.help.manual;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.Properties;

/** Where the manual speaks of each editor, view and dialog. */
public final class Topics {
    private static final Properties PAGES = new Properties();

    static {
        try (InputStream in = Topics.class.getResourceAsStream("topics.properties")) {
            PAGES.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Topics() {}

    /** @param subject the id of an editor or a view, or the simple name of a dialog's, wizard's or page's class */
    public static Optional<URI> of(String subject) {
        return Optional.ofNullable(PAGES.getProperty(subject)).map(page -> URI.create("docs/" + page));
    }

    static List<URI> all() {
        return PAGES.stringPropertyNames().stream()
                .flatMap(subject -> of(subject).stream())
                .toList();
    }
}
