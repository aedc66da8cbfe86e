package org.sandtable.games.wargame;

import java.util.List;
import java.util.Optional;
import org.sandtable.compiler.ir.Memo;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.link.Givens;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.link.ObjectCode;
import org.sandtable.compiler.link.Placement;
import org.sandtable.compiler.m6809.M6809;
import org.sandtable.compiler.optimise.Optimiser;
import org.sandtable.games.Edition;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.WargameScenario;

/** The wargame on the Color Computer 3. */
public record WargameEdition(WargameScenario scenario) implements Edition {
    public static final String GAME = "wargame";
    public static final List<String> OPPONENTS = List.of("classic", "general");

    @Override
    public String game() {
        return GAME;
    }

    @Override
    public Machine machine() {
        return Machine.COCO_3;
    }

    @Override
    public List<String> opponents() {
        return OPPONENTS;
    }

    @Override
    public Optional<String> chooser() {
        return Optional.of("wargame.chosen");
    }

    @Override
    public Side person() {
        return scenario.player();
    }

    @Override
    public boolean seatsAnyone() {
        return true;
    }

    @Override
    public int turnLimit() {
        return 40;
    }

    @Override
    public Givens givens() {
        return WargameGivens.of(scenario);
    }

    @Override
    public int squareCount() {
        return WargameSquares.COUNT;
    }

    @Override
    public Optional<Square> square(int number) {
        return WargameSquares.decode(number);
    }

    @Override
    public ObjectCode compile(Program program, Memo memo) throws LinkException {
        return M6809.compile(Optimiser.forMachine(program, WargameDisk.MEMORY, memo), WargameDisk.MEMORY, memo);
    }

    @Override
    public Image link(Placement program, Givens givens) throws LinkException {
        return WargameDisk.link(scenario, program, givens);
    }

    @Override
    public byte[] disk(Image game) throws LinkException {
        return WargameDisk.write(scenario, game);
    }
}
