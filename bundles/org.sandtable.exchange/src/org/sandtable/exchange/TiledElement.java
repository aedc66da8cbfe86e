package org.sandtable.exchange;

import com.google.common.base.CharMatcher;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sandtable.model.text.SourceException;
import org.sandtable.scenario.syntax.Wording;

/** An element of one of Tiled's XML files. Its JSON files are read into the same shape. */
record TiledElement(
        Source source,
        int line,
        String tag,
        Map<String, String> attributes,
        List<TiledElement> children,
        StringBuilder text) {
    TiledElement(Source source, int line, String tag) {
        this(source, line, tag, new HashMap<>(), new ArrayList<>(), new StringBuilder());
    }

    /** @param tag what the file should hold: a map or a tileset */
    static TiledElement read(Source source, String tag) throws SourceException {
        String text = source.looseText();
        TiledElement root = text.stripLeading().startsWith("{") ? TiledJson.read(source, text) : TiledXml.read(source);
        if (!root.tag.equals(tag)) {
            throw root.refusal("This is not a Tiled " + tag);
        }
        return root;
    }

    List<TiledElement> all(String childTag) {
        return children.stream().filter(child -> child.tag.equals(childTag)).toList();
    }

    Optional<TiledElement> first(String childTag) {
        return all(childTag).stream().findFirst();
    }

    /** An empty value counts as none. */
    Optional<String> attribute(String name) {
        return Optional.ofNullable(attributes.get(name)).filter(value -> !value.isEmpty());
    }

    /** A number that must be there, and above 0. */
    int size(String name) throws SourceException {
        int size = number(name, 0);
        if (size <= 0) {
            throw refusal("This " + tag + " needs a " + name + " above 0");
        }
        return size;
    }

    int number(String name, int usual) throws SourceException {
        String value = attribute(name).orElse(Integer.toString(usual));
        if (!value.matches("-?\\d{1,9}")) {
            throw refusal("The " + name + " of this " + tag + " is " + Wording.quote(value) + ", not a whole number");
        }
        return Integer.parseInt(value);
    }

    /** The text without its white space. */
    String content() {
        return CharMatcher.whitespace().removeFrom(text);
    }

    byte[] base64() throws SourceException {
        try {
            return Base64.getDecoder().decode(content());
        } catch (IllegalArgumentException e) {
            throw refusal("This data is cut short or damaged");
        }
    }

    /** The file that the source attribute names. Only a relative path is followed, so never a network share. */
    Source linkedFile() throws SourceException {
        String path = attribute("source")
                .orElseThrow(() -> refusal("This " + tag + " names no file"))
                .replace('\\', '/');
        if (path.startsWith("/") || path.contains(":") || path.chars().anyMatch(Character::isISOControl)) {
            throw refusal(
                    "The " + tag + " " + Wording.quote(path) + " is not at a relative path; put it beside the map");
        }
        try {
            Path file = source.file().resolveSibling(path);
            if (Files.isRegularFile(file)) {
                return new Source(file);
            }
            throw refusal("The " + tag + " " + Wording.quote(path) + " is missing; it should be at " + file);
        } catch (InvalidPathException e) {
            throw refusal(Wording.quote(path) + " cannot be the name of a file here");
        }
    }

    SourceException refusal(String message) {
        return source.refusal(line, message);
    }
}
