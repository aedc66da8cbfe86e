package org.sandtable.debug.game;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.run.Globals;
import org.sandtable.compiler.run.PassedMark;
import org.sandtable.debug.game.Decisions.Scene;
import org.sandtable.debug.history.Moment;
import org.sandtable.debug.values.Datum;
import org.sandtable.model.Square;

/** All that a game's marks have told, in order. It works the same on a machine and on the JVM. */
public final class Journal {
    public static final Set<Mark.Kind> MARKS =
            Set.of(Mark.Kind.EVENT, Mark.Kind.CUE, Mark.Kind.CONSIDER, Mark.Kind.BELIEVE);

    /** How much is kept of what an opponent says between two cues. An endless loop could say any amount. */
    private static final int MOST_REMARKS = 5000;

    /** A recording from a stranger may give any marks at any rate. These are thousands of turns of a real game. */
    private static final int MOST_SCENES = 50_000;

    private static final int MOST_EVENTS = 200_000;
    private static final int MOST_THOUGHTS = 1_000_000;

    private static final String SEEDS = "seeds";
    private static final Set<String> ANSWERS = Set.of("choseMove", "choseRoute", "choseTarget");

    private record Seed(Moment moment, long value) {}

    private final Rules rules;
    private final Globals globals;
    private final Predicate<Path> isOwn;
    private final List<Scene> scenes = new ArrayList<>();
    private final List<Option> options = new ArrayList<>();
    private final List<Decision> made = new ArrayList<>();
    private final List<Belief> beliefs = new ArrayList<>();
    private final List<GameEvent> events = new ArrayList<>();
    private final List<Seed> seeds = new ArrayList<>();
    private final Decisions decisions;
    private Moment unread = Moment.POWER_ON;
    private Moment start = Moment.POWER_ON;
    private int remarks;

    /** @param isOwn whether a file is the scenario's, whose events must not pass for the rules' */
    public Journal(Rules rules, Globals globals, Predicate<Path> isOwn) {
        this.rules = rules;
        this.globals = globals;
        this.isOwn = isOwn;
        decisions = new Decisions(rules, scenes, options);
    }

    /** Whether a mark at this moment would be news, rather than a replay of what is here. */
    public boolean awaits(Moment moment) {
        return !moment.isBefore(unread);
    }

    public void note(PassedMark mark, Moment moment) {
        unread = moment.justAfter();
        boolean official = !isOwn.test(mark.position().file());
        boolean happens = mark.kind() == Mark.Kind.EVENT || mark.kind() == Mark.Kind.CUE;
        if (scenes.size() + seeds.size() >= MOST_SCENES) {
            return;
        }
        if (official && happens && mark.label().equals(SEEDS)) {
            seeds.add(new Seed(moment, (long) number(mark, "high") << Short.SIZE | number(mark, "low")));
        } else if (moment.isBefore(start)) {
            return;
        } else if (official && happens) {
            noteRules(mark, moment);
        } else if (++remarks <= MOST_REMARKS) {
            noteOpponent(mark, moment);
        }
    }

    private void noteRules(PassedMark mark, Moment moment) {
        Datum state = rules.state(globals);
        rules.cue(mark, moment, globals).ifPresent(cue -> {
            Board earlier = boardAt(moment);
            scenes.add(new Scene(cue, rules.board(state, earlier).sharing(earlier)));
            remarks = 0;
        });
        if (mark.kind() == Mark.Kind.EVENT) {
            noteEvent(mark, true, moment);
        } else if (ANSWERS.contains(mark.label())) {
            unanswered().ifPresent(open -> made.add(decisions.close(open, mark, moment)));
        }
    }

    private void noteOpponent(PassedMark mark, Moment moment) {
        if (mark.kind() != Mark.Kind.CONSIDER && mark.kind() != Mark.Kind.BELIEVE) {
            noteEvent(mark, false, moment);
        } else if (options.size() + beliefs.size() >= MOST_THOUGHTS) {
            return;
        } else if (mark.kind() == Mark.Kind.CONSIDER) {
            options.add(new Option(
                    moment,
                    square(mark, "from"),
                    square(mark, "to"),
                    number(mark, "score"),
                    Narrator.brief(mark.reason()),
                    mark.position()));
        } else {
            String value = Narrator.brief(rules.notation.text(Rules.operand(mark, "value")));
            square(mark, "square")
                    .flatMap(boardAt(moment)::pieceAt)
                    .ifPresent(piece -> beliefs.add(
                            new Belief(moment, piece.id(), value, Narrator.brief(mark.reason()), mark.position())));
        }
    }

    private void noteEvent(PassedMark mark, boolean official, Moment moment) {
        if (events.size() < MOST_EVENTS) {
            events.add(new Narrator(rules).tell(mark, official, moment, rules.state(globals)));
        }
    }

    /** Reads a mark as if the game had passed it, and so fails if it is not as these rules would give it. */
    public void rehearse(PassedMark mark) {
        cutFrom(Moment.POWER_ON);
        note(mark, Moment.POWER_ON);
        if (ANSWERS.contains(mark.label()) && mark.kind() == Mark.Kind.CUE) {
            rules.answer(mark, Optional.empty());
        }
    }

    private static int number(PassedMark mark, String operand) {
        return Rules.operand(mark, operand).number();
    }

    private Optional<Square> square(PassedMark mark, String operand) {
        return rules.square(Rules.operand(mark, operand));
    }

    /** Forgets what came at this moment and after, as it will now go differently. */
    public void cutFrom(Moment moment) {
        cut(scenes, Scene::moment, moment);
        cut(options, Option::moment, moment);
        cut(made, Journal::endOf, moment);
        cut(beliefs, Belief::moment, moment);
        cut(events, GameEvent::moment, moment);
        cut(seeds, Seed::moment, moment);
        unread = moment;
        remarks = 0;
    }

    /** Forgets what came before this moment but the seed, as another game has been put in its place. */
    public void startAt(Moment moment) {
        start = moment;
        Stream.of(scenes, options, made, beliefs, events).forEach(List::clear);
    }

    private static <T> void cut(List<T> entries, Function<T, Moment> when, Moment from) {
        entries.subList(from.countBefore(entries, when), entries.size()).clear();
    }

    private static Moment endOf(Decision decision) {
        return decision.ends().orElseThrow();
    }

    /** The entries up to a moment, and at it. */
    private static <T> List<T> upTo(List<T> entries, Function<T, Moment> when, Moment moment) {
        return entries.subList(0, moment.justAfter().countBefore(entries, when));
    }

    private static <T> Optional<T> last(List<T> entries) {
        return entries.isEmpty() ? Optional.empty() : Optional.of(entries.get(entries.size() - 1));
    }

    private static <T> Optional<T> at(List<T> entries, Function<T, Moment> when, Moment moment) {
        return last(upTo(entries, when, moment))
                .filter(entry -> when.apply(entry).equals(moment));
    }

    public Optional<GameEvent> eventAt(Moment moment) {
        return at(events, GameEvent::moment, moment);
    }

    /** The decision that is given at this very moment. */
    public Optional<Decision> decisionAt(Moment moment) {
        return at(made, Journal::endOf, moment);
    }

    /** Whether an opponent is asked its turn's first question at this very moment. */
    public boolean computerBeginsAt(Moment moment) {
        List<Scene> past = upTo(scenes, Scene::moment, moment);
        return at(scenes, Scene::moment, moment)
                        .map(scene -> scene.cue().kind())
                        .filter(kind -> kind == Cue.Kind.ASKS_FOR_MOVE || kind == Cue.Kind.ASKS_FOR_PLAN)
                        .isPresent()
                && (past.size() == 1 || past.get(past.size() - 2).cue().kind() == Cue.Kind.TURN_BEGINS);
    }

    public List<Cue> cuesUpTo(Moment moment) {
        return upTo(scenes, Scene::moment, moment).stream().map(Scene::cue).toList();
    }

    /** The last cue up to a moment. While it stays the same, the game has not moved on. */
    public Optional<Cue> cueBefore(Moment moment) {
        return last(upTo(scenes, Scene::moment, moment)).map(Scene::cue);
    }

    private Board boardAt(Moment moment) {
        return last(upTo(scenes, Scene::moment, moment)).map(Scene::board).orElse(Board.EMPTY);
    }

    /** With the one that is still being made, if any. */
    public List<Decision> decisions() {
        return Stream.concat(made.stream(), unanswered().stream()).toList();
    }

    private Optional<Decision> unanswered() {
        return decisions.open().filter(asked -> last(made)
                .filter(closed -> closed.begins().equals(asked.begins()))
                .isEmpty());
    }

    public List<GameEvent> events() {
        return List.copyOf(events);
    }

    /** @param loaded whether the program is in memory, which must be as it is at that moment */
    public GameView view(Moment now, boolean loaded) {
        Datum state = rules.state(globals);
        boolean begun = loaded
                && (!upTo(seeds, Seed::moment, now).isEmpty() || cueBefore(now).isPresent());
        return new GameView(
                now,
                last(upTo(seeds, Seed::moment, now)).stream()
                        .mapToLong(Seed::value)
                        .findFirst(),
                begun ? Rules.turn(state) : 0,
                begun ? rules.side(state) : rules.firstMover(),
                begun ? rules.board(state, boardAt(now)) : Board.EMPTY,
                decisions(),
                beliefsAt(now),
                events());
    }

    private Map<UnitId, List<Belief>> beliefsAt(Moment now) {
        var latest = new HashMap<UnitId, Deque<Belief>>();
        var since = new HashMap<UnitId, Moment>();
        List<Belief> past = upTo(beliefs, Belief::moment, now);
        for (int i = past.size() - 1; i >= 0; i--) {
            Belief belief = past.get(i);
            Moment occasion = since.computeIfAbsent(
                    belief.about(),
                    unit -> cueBefore(belief.moment()).orElseThrow().moment());
            if (occasion.isBefore(belief.moment())) {
                latest.computeIfAbsent(belief.about(), unit -> new ArrayDeque<>())
                        .push(belief);
            }
        }
        return latest.entrySet().stream()
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, unit -> List.copyOf(unit.getValue())));
    }
}
