package org.sandtable.games;

import java.util.List;
import java.util.Optional;
import org.sandtable.compiler.ir.Memo;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.link.Givens;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.link.ObjectCode;
import org.sandtable.compiler.link.Placement;
import org.sandtable.games.stratego.StrategoEdition;
import org.sandtable.games.wargame.WargameEdition;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.model.view.WargameScenario;

/** What is particular to one game on its computer, for one scenario. */
public interface Edition {
    enum Machine {
        TI_99_4A,
        COCO_3
    }

    static Edition of(Scenario scenario) {
        return scenario instanceof StrategoScenario stratego
                ? new StrategoEdition(stratego)
                : new WargameEdition((WargameScenario) scenario);
    }

    /** The first part of the names of the game's modules. */
    String game();

    Machine machine();

    /** The built-in ones, the default first. */
    List<String> opponents();

    /**
     * The module that takes the computer's seat when the disk's menu lets the player pick any of the
     * {@link #opponents}.
     */
    default Optional<String> chooser() {
        return Optional.empty();
    }

    /** The side that the person takes against the computer. */
    Side person();

    /** Whether two people can play each other, or one can take the other side. */
    boolean seatsAnyone();

    /** After so many turns of computer play a game is undecided. */
    int turnLimit();

    /** The scenario's values for the rules and the opponents. */
    Givens givens();

    /** The length of an array that is indexed by square. */
    int squareCount();

    /** The square that the game's modules mean by a number, if it is on the board. */
    Optional<Square> square(int number);

    ObjectCode compile(Program program, Memo memo) throws LinkException;

    /**
     * @param program the game with its screens
     * @param givens {@link #givens}, and those of the launch
     */
    Image link(Placement program, Givens givens) throws LinkException;

    /** @param game what {@link #link} made */
    byte[] disk(Image game) throws LinkException;
}
