package org.sandtable.cli;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sandtable.machine.Key;
import org.sandtable.model.text.SourceText;
import org.sandtable.model.text.Suggestions;

/** Keys to type, from a file with a frame number and a key on each line. */
final class KeyScript {
    static final KeyScript NONE = new KeyScript();

    /** A spreadsheet puts a comma or a semicolon between the two, which are keys as well. */
    private static final Pattern LINE = Pattern.compile("(?<frame>\\d{1,18})(?:\\s*[,;]\\s*|\\s+)(?<key>\\S+)");

    private static final Pattern TEXT = Pattern.compile("\\S(?:.*\\S)?");
    private static final Pattern NOTHING = Pattern.compile("(?:#|//).*|[,;\\s]*");

    private final ListMultimap<Long, Key> byFrame = ArrayListMultimap.create();

    private KeyScript() {}

    static KeyScript read(SourceText source, Set<Key> known) throws InputException {
        var script = new KeyScript();
        Matcher text = TEXT.matcher(source.text());
        while (text.find()) {
            if (NOTHING.matcher(text.group()).matches()) {
                continue;
            }
            Matcher line = LINE.matcher(text.group());
            if (!line.matches()) {
                throw new InputException(source.error(
                        text.start(), 1, "syntax", "Expected a frame number and a key, as in '120 ENTER'"));
            }
            var key = new Key(line.group("key"));
            if (!known.contains(key)) {
                String advice = Suggestions.didYouMeanIfLikely(
                        key.name(), known.stream().map(Key::name).toList());
                throw new InputException(source.error(
                        text.start() + line.start("key"),
                        1,
                        "unknown-name",
                        "This computer has no key '" + key + "'" + advice));
            }
            script.byFrame.put(Long.valueOf(line.group("frame")), key);
        }
        return script;
    }

    /** The keys to type once so many frames have run. */
    List<Key> at(long frame) {
        return byFrame.get(frame);
    }
}
