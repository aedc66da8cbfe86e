package org.sandtable.scenario.assist;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Properties;

/** A language's keywords, from a file of lines {@code key = example | meaning}. An example is a {@link Snippet}. */
public final class Glossary {
    private final Properties lines = new Properties();

    public record Entry(Snippet example, String meaning) {
        public Explanation explanation() {
            return new Explanation(example.text(), meaning);
        }
    }

    /** Reads the {@code keywords.properties} that lies beside a class. */
    public Glossary(Class<?> neighbour) {
        try (var file =
                new InputStreamReader(neighbour.getResourceAsStream("keywords.properties"), StandardCharsets.UTF_8)) {
            lines.load(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Optional<Entry> find(String key) {
        return Optional.ofNullable(lines.getProperty(key))
                .map(line -> line.split(" \\| ", 2))
                .map(parts -> new Entry(Snippet.of(parts[0]), parts[1]));
    }
}
