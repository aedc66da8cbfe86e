package org.sandtable.scenario.ide;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Group;
import org.eclipse.xtext.Keyword;
import org.sandtable.model.UnitType;
import org.sandtable.scenario.assist.Explanation;
import org.sandtable.scenario.assist.Glossary;

/** The grammar's keywords, taken in phrases such as {@code waits until turn}, and what they mean. */
final class Keywords {
    private static final Glossary GLOSSARY = new Glossary(Keywords.class);

    private Keywords() {}

    /** Not a sign, and not a keyword that serves as a name. */
    static boolean isWord(Keyword keyword) {
        return Character.isLetter(keyword.getValue().charAt(0))
                && !GrammarUtil.containingRule(keyword).getName().equals("Name");
    }

    /** The keyword and those that must follow it. */
    static String phraseFrom(Keyword keyword) {
        return from(keyword)
                .takeWhile(Keyword.class::isInstance)
                .map(word -> ((Keyword) word).getValue())
                .collect(Collectors.joining(" "));
    }

    /** The assignment that the keyword's phrase leads in, or that the keyword is itself. */
    static Optional<Assignment> valueOf(Keyword keyword) {
        return Optional.ofNullable(GrammarUtil.containingAssignment(keyword)).or(() -> from(keyword)
                .dropWhile(Keyword.class::isInstance)
                .limit(1)
                .filter(Assignment.class::isInstance)
                .map(Assignment.class::cast)
                .findFirst());
    }

    static Keyword firstOfPhrase(Keyword keyword) {
        List<AbstractElement> run = runOf(keyword);
        int index = run.indexOf(keyword);
        return index > 0 && run.get(index - 1) instanceof Keyword previous ? firstOfPhrase(previous) : keyword;
    }

    /** The entry for the keyword's whole phrase: the one for its rule of the grammar, or else the general one. */
    static Optional<Glossary.Entry> entry(Keyword keyword) {
        String key = phraseFrom(firstOfPhrase(keyword)).replace(' ', '_');
        return GLOSSARY.find(GrammarUtil.containingRule(keyword).getName() + "." + key)
                .or(() -> GLOSSARY.find(key));
    }

    static Explanation explain(UnitType type) {
        return GLOSSARY.find(type.getLiteral()).orElseThrow().explanation();
    }

    private static Stream<AbstractElement> from(Keyword keyword) {
        return runOf(keyword).stream().dropWhile(element -> element != keyword);
    }

    private static List<AbstractElement> runOf(Keyword keyword) {
        return keyword.eContainer() instanceof Group group ? group.getElements() : List.of(keyword);
    }
}
