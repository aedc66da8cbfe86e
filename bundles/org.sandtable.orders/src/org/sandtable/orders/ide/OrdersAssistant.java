package org.sandtable.orders.ide;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.parser.antlr.Lexer;
import org.sandtable.model.Game;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceText;
import org.sandtable.orders.Library;
import org.sandtable.orders.OrdersLanguage;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.syntax.ModuleKind;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.TypeDeclaration;
import org.sandtable.scenario.assist.Assistant;
import org.sandtable.scenario.assist.Explanation;
import org.sandtable.scenario.assist.Glossary;
import org.sandtable.scenario.assist.OutlineEntry;
import org.sandtable.scenario.assist.Proposal;
import org.sandtable.scenario.assist.Symbol;
import org.sandtable.scenario.assist.Token;
import org.sandtable.scenario.assist.Typing;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;
import org.sandtable.scenario.edit.Mention;
import org.sandtable.scenario.ide.ScenarioAssistant;

/** Help with the text of one module. */
public final class OrdersAssistant implements Assistant {
    public static final Typing TYPING = new Typing(() -> OrdersLanguage.service(Lexer.class), line -> false);

    private final Sources sources;
    private final Optional<Game> game;
    private final String file;
    private final String text;

    /** Empty if the text is past mending. */
    private final Optional<Module> module;

    private OrdersAssistant(Sources sources, Optional<Game> game, String file, String text, Optional<Module> module) {
        this.sources = sources;
        this.game = game;
        this.file = file;
        this.text = text;
        this.module = module;
    }

    /**
     * For one of a scenario's own files, if it is among them.
     *
     * @param game the scenario's game file
     */
    public static Optional<Assistant> of(List<SourceText> own, Library library, Optional<Game> game, String file) {
        var sources = new Sources(own, library);
        return sources.textOf(file).map(text -> new OrdersAssistant(sources, game, file, text, sources.own(file)));
    }

    public static Optional<Assistant> ofBuiltIn(Library library, String name) {
        var sources = new Sources(List.of(), library);
        return sources.modules()
                .findBuiltIn(name)
                .map(module -> new OrdersAssistant(
                        sources,
                        Optional.empty(),
                        sources.fileOf(module),
                        sources.textOf(module),
                        Optional.of(module)));
    }

    /** The opponents for a game file to choose from, which are not read until they are asked for. */
    public static ScenarioAssistant.Opponents opponents(List<SourceText> own, Library library, Optional<Game> game) {
        return new ScenarioAssistant.Opponents() {
            @Override
            public Set<String> names() {
                return in(new Sources(own, library))
                        .map(Module::getName)
                        .collect(Collectors.toCollection(LinkedHashSet::new));
            }

            @Override
            public Optional<Symbol> find(String name, Mention mention) {
                var sources = new Sources(own, library);
                return in(sources)
                        .filter(opponent -> opponent.getName().equalsIgnoreCase(name))
                        .findFirst()
                        .map(opponent -> new Declared(sources, game, opponent, mention));
            }

            private Stream<Module> in(Sources sources) {
                return Stream.concat(
                        sources.ownModules().filter(module -> module.getKind() == ModuleKind.OPPONENT),
                        library.opponents().stream().flatMap(name -> sources.modules().findBuiltIn(name).stream()));
            }
        };
    }

    @Override
    public List<Proposal> proposals(int caret) {
        if (Token.isInProse(TYPING.tokens(text), text, caret)) {
            return List.of();
        }
        int start = caret;
        while (start > 0 && Character.isJavaIdentifierPart(text.charAt(start - 1))) {
            start--;
        }
        int end = caret;
        while (end < text.length() && Character.isJavaIdentifierPart(text.charAt(end))) {
            end++;
        }
        return Proposal.matching(text.substring(start, caret), new Completion(sources, file, text, start, end).all());
    }

    @Override
    public Optional<Explanation> explain(int offset) {
        return occurrenceAt(offset)
                .filter(occurrence -> offset < occurrence.node().getEndOffset())
                .map(occurrence -> Descriptions.explain(occurrence.target()))
                .or(() -> TYPING.code(text).stream()
                        .filter(token -> token.offset() <= offset && offset < token.end())
                        .findFirst()
                        .flatMap(token -> Descriptions.keyword(token.text()))
                        .map(Glossary.Entry::explanation));
    }

    @Override
    public List<OutlineEntry> outline() {
        return module.stream()
                .flatMap(each -> each.getDeclarations().stream())
                .map(OrdersAssistant::entry)
                .toList();
    }

    private static OutlineEntry entry(Named named) {
        INode name = Occurrence.nameOf(named);
        List<OutlineEntry> members = named instanceof TypeDeclaration
                ? EcoreUtil2.typeSelect(named.eContents(), Named.class).stream()
                        .map(OrdersAssistant::entry)
                        .toList()
                : List.of();
        return new OutlineEntry(
                named.getName(),
                Descriptions.detailOf(named),
                Descriptions.categoryOf(named),
                Optional.empty(),
                name.getOffset(),
                name.getLength(),
                members);
    }

    @Override
    public Optional<Symbol> symbolAt(int caret) {
        return occurrenceAt(caret)
                .map(found -> new Declared(sources, game, found.target(), sources.mention(found.user(), found.node())));
    }

    private Optional<Occurrence> occurrenceAt(int caret) {
        return module.flatMap(each -> Occurrence.at(each, caret));
    }

    @Override
    public Edit format() throws EditRefused {
        return Formatter.format(file, text);
    }

    @Override
    public List<Edit> fixes(Problem problem) {
        return new Fixes(sources, file, text, problem).all().toList();
    }
}
