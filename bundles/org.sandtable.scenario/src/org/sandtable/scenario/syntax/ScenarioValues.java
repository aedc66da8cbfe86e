package org.sandtable.scenario.syntax;

import com.google.inject.Singleton;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.xtext.conversion.IValueConverter;
import org.eclipse.xtext.conversion.ValueConverter;
import org.eclipse.xtext.conversion.ValueConverterException;
import org.eclipse.xtext.conversion.impl.AbstractDeclarativeValueConverterService;
import org.eclipse.xtext.nodemodel.INode;
import org.sandtable.model.Rank;
import org.sandtable.model.Square;
import org.sandtable.model.UnitType;
import org.sandtable.model.text.Suggestions;
import org.sandtable.model.view.Costs;
import org.sandtable.model.view.Ranks;

/** Turns the grammar's values from text into the model's types, and back. */
@Singleton
public class ScenarioValues extends AbstractDeclarativeValueConverterService {
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\\"])");
    private static final Pattern BLANK_LINE = Pattern.compile("\n\\h*+\n");
    private static final Pattern TEN_DIGITS = Pattern.compile("\\d{10}");
    private static final int ONE_LINE = 100;
    private static final Pattern WRAPPED_LINE = Pattern.compile("(?s)(.{1,116}|[^ ]++)(?: |\\z)");
    private static final String TRIPLE_QUOTE = "\"\"\"";

    private record Conversion<T>(Function<String, T> read, Function<T, String> write) implements IValueConverter<T> {
        @Override
        public T toValue(String text, INode node) {
            if (text == null) {
                throw new ValueConverterException("A value is missing", node, null);
            }
            try {
                return read.apply(text);
            } catch (NumberFormatException e) {
                boolean tooLarge = TEN_DIGITS.matcher(text).find();
                throw tooLarge ? new BadValue("This number is too large") : e;
            }
        }

        @Override
        public String toString(T value) {
            return write.apply(value);
        }
    }

    @ValueConverter(rule = "INT")
    public IValueConverter<Integer> number() {
        return new Conversion<>(Integer::valueOf, Object::toString);
    }

    @ValueConverter(rule = "Signed")
    public IValueConverter<Integer> signed() {
        return new Conversion<>(text -> Integer.valueOf(text.replace(" ", "")), Costs::signed);
    }

    @ValueConverter(rule = "Square")
    public IValueConverter<Square> square() {
        return new Conversion<>(Square::valueOf, Square::toString);
    }

    @ValueConverter(rule = "STRING")
    public IValueConverter<String> text() {
        return new Conversion<>(ScenarioValues::unquote, ScenarioValues::quote);
    }

    @ValueConverter(rule = "Prose")
    public IValueConverter<String> prose() {
        return new Conversion<>(ScenarioValues::readProse, ScenarioValues::writeProse);
    }

    @ValueConverter(rule = "Rank")
    public IValueConverter<Rank> rank() {
        return new Conversion<>(ScenarioValues::readRank, Ranks::symbol);
    }

    @ValueConverter(rule = "UnitType")
    public IValueConverter<UnitType> unitType() {
        return new Conversion<>(ScenarioValues::readUnitType, UnitType::getLiteral);
    }

    @ValueConverter(rule = "Cost")
    public IValueConverter<Integer> cost() {
        return new Conversion<>(ScenarioValues::readCost, cost -> switch (cost) {
            case Costs.IMPASSABLE -> "impassable";
            case Costs.WATER -> "water";
            default -> cost.toString();
        });
    }

    @ValueConverter(rule = "Chance")
    public IValueConverter<Integer> chance() {
        return new Conversion<>(ScenarioValues::readChance, oneIn -> "1 in " + oneIn);
    }

    @ValueConverter(rule = "UpOrDown")
    public IValueConverter<Boolean> upOrDown() {
        return choice("up", "down");
    }

    @ValueConverter(rule = "OnOrOff")
    public IValueConverter<Boolean> onOrOff() {
        return choice("on", "off");
    }

    @ValueConverter(rule = "ClearableOrPermanent")
    public IValueConverter<Boolean> clearableOrPermanent() {
        return choice("clearable", "permanent");
    }

    private static IValueConverter<Boolean> choice(String yes, String no) {
        return new Conversion<>(yes::equalsIgnoreCase, value -> value ? yes : no);
    }

    private static String unquote(String text) {
        return ESCAPE.matcher(text.substring(1, Math.max(1, text.length() - 1))).replaceAll("$1");
    }

    private static String quote(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    private static String readProse(String text) {
        String body = text.startsWith(TRIPLE_QUOTE) ? text.substring(3, text.length() - 3) : unquote(text);
        String lines = body.lines().collect(Collectors.joining("\n"));
        return String.join("\n", paragraphs(BLANK_LINE.splitAsStream(lines)));
    }

    /**
     * Each line is a paragraph. Triple quotes have no escapes, so where several paragraphs need them, a run of three
     * quotes in the text is parted by a space.
     */
    private static String writeProse(String text) {
        List<String> paragraphs = paragraphs(text.lines());
        if (paragraphs.size() == 1 && (text.length() <= ONE_LINE || text.contains(TRIPLE_QUOTE))) {
            return quote(paragraphs.get(0));
        }
        return paragraphs.stream()
                .map(paragraph -> paragraph.replaceAll("\"\"(?=\")", "\"\" "))
                .map(paragraph -> WRAPPED_LINE.matcher(paragraph).replaceAll("    $1\n"))
                .collect(Collectors.joining("\n", TRIPLE_QUOTE + "\n", "    " + TRIPLE_QUOTE));
    }

    private static List<String> paragraphs(Stream<String> texts) {
        return texts.map(paragraph -> paragraph.strip().replaceAll("\\s+", " "))
                .filter(paragraph -> !paragraph.isEmpty())
                .toList();
    }

    private static Rank readRank(String text) {
        for (Rank rank : Rank.VALUES) {
            if (text.equalsIgnoreCase(rank.getLiteral()) || text.equalsIgnoreCase(Ranks.symbol(rank))) {
                return rank;
            }
        }
        List<String> names = Rank.VALUES.stream().map(Rank::getLiteral).toList();
        String hint = text.matches("\\d+|..?") ? "; ranks are 1-10, B and F" : Suggestions.didYouMean(text, names);
        throw new BadValue("There is no rank " + Wording.quote(text) + hint);
    }

    private static UnitType readUnitType(String text) {
        for (UnitType type : UnitType.VALUES) {
            if (text.equalsIgnoreCase(type.getLiteral())) {
                return type;
            }
        }
        List<String> names = UnitType.VALUES.stream().map(UnitType::getLiteral).toList();
        throw new BadValue(
                "There is no unit type " + Wording.quote(text) + "; the types are " + Wording.list(names, "and"));
    }

    private static int readCost(String text) {
        if (text.equalsIgnoreCase("impassable")) {
            return Costs.IMPASSABLE;
        }
        if (text.equalsIgnoreCase("water")) {
            return Costs.WATER;
        }
        int points = Integer.parseInt(text);
        if (points >= Costs.IMPASSABLE) {
            throw new BadValue("A cost is 0-7, 'impassable' or 'water'");
        }
        return points;
    }

    private static int readChance(String text) {
        String[] numbers = text.split("\\D+");
        if (Integer.parseInt(numbers[0]) != 1) {
            throw new BadValue("A chance is 1 in some number, such as '1 in 3'");
        }
        return Integer.parseInt(numbers[numbers.length - 1]);
    }
}
