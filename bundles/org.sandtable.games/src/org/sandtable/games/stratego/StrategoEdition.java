package org.sandtable.games.stratego;

import java.util.List;
import java.util.Optional;
import org.sandtable.compiler.ir.Memo;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.link.Givens;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.link.ObjectCode;
import org.sandtable.compiler.link.Placement;
import org.sandtable.compiler.optimise.Optimiser;
import org.sandtable.compiler.tms9900.Tms9900;
import org.sandtable.games.Edition;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.StrategoScenario;

/** Stratego on the TI-99/4A. */
public record StrategoEdition(StrategoScenario scenario) implements Edition {
    public static final String GAME = "stratego";
    public static final List<String> OPPONENTS = List.of("marshal", "captain", "cadet", "random");

    @Override
    public String game() {
        return GAME;
    }

    @Override
    public Machine machine() {
        return Machine.TI_99_4A;
    }

    @Override
    public List<String> opponents() {
        return OPPONENTS;
    }

    @Override
    public Side person() {
        return Side.BLUE;
    }

    @Override
    public boolean seatsAnyone() {
        return false;
    }

    @Override
    public int turnLimit() {
        return 2000;
    }

    @Override
    public Givens givens() {
        return RulesGivens.of(scenario);
    }

    @Override
    public int squareCount() {
        return Squares.COUNT;
    }

    @Override
    public Optional<Square> square(int number) {
        return Optional.of(Squares.decode(number)).filter(scenario::contains);
    }

    @Override
    public ObjectCode compile(Program program, Memo memo) throws LinkException {
        return Tms9900.compile(Optimiser.forMachine(program, StrategoDisk.MEMORY, memo), StrategoDisk.MEMORY, memo);
    }

    @Override
    public Image link(Placement program, Givens givens) throws LinkException {
        return StrategoDisk.link(scenario, program, givens);
    }

    @Override
    public byte[] disk(Image game) throws LinkException {
        return StrategoDisk.write(scenario, game);
    }
}
