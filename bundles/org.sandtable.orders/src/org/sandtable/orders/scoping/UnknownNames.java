package org.sandtable.orders.scoping;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.diagnostics.DiagnosticMessage;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.linking.impl.LinkingDiagnosticMessageProvider;
import org.sandtable.model.text.Suggestions;
import org.sandtable.orders.Mistake;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Emit;
import org.sandtable.orders.syntax.EnumDeclaration;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.Import;
import org.sandtable.orders.syntax.MemberUse;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.syntax.NameUse;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.SyntaxPackage;
import org.sandtable.orders.syntax.TypeDeclaration;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Unstored;

/** Reports a name that leads nowhere, or to two places. */
public class UnknownNames extends LinkingDiagnosticMessageProvider {
    /** Suggestions cost time, and beyond this many errors nobody reads them. */
    private static final int MOST_SUGGESTIONS = 50;

    @Override
    public DiagnosticMessage getUnresolvedProxyMessage(ILinkingDiagnosticContext context) {
        EObject user = context.getContext();
        String name = context.getLinkText();
        ModuleSet modules = ModuleSet.of(user);
        List<Named> meanings = modules.names().meanings(user, context.getReference(), name);
        if (meanings.size() > 1) {
            String choices = meanings.stream().map(UnknownNames::qualified).collect(Collectors.joining(" or "));
            return error(Mistake.AMBIGUOUS_NAME, "'" + name + "' has more than one meaning here; write " + choices);
        }
        Optional<String> owner = user instanceof MemberUse member ? ownerOf(member, modules) : Optional.empty();
        if (user instanceof MemberUse && owner.isEmpty()) {
            // The mistake is to the left of the dot, and has its own message. Null is Xtext's word for "none".
            return null;
        }
        String advice = user.eResource().getErrors().size() > MOST_SUGGESTIONS
                ? ""
                : advice(user, name, modules.names().candidates(user, context.getReference()));
        String complaint = owner.map(what -> what + " has no '" + name + "'")
                .orElse("There is no " + noun(user) + " called '" + name + "'");
        return error(Mistake.UNKNOWN_NAME, complaint + advice);
    }

    private static String advice(EObject user, String name, Set<String> known) {
        boolean isFunction = Stream.concat(Stream.of(Syntax.moduleOf(user)), importsFor(user))
                .flatMap(module -> Syntax.declarations(module, FunctionDeclaration.class))
                .anyMatch(function -> function.getName().equals(name) && !function.isPrivate());
        if (isFunction && user instanceof NameUse) {
            return "; to call the function, write " + name + "(…)";
        }
        return Suggestions.didYouMeanIfLikely(name, known);
    }

    /** While an import is being resolved, its module's imports cannot be asked for. */
    private static Stream<Module> importsFor(EObject user) {
        return user instanceof Import ? Stream.of() : Syntax.imports(Syntax.moduleOf(user)).stream();
    }

    private static Optional<String> ownerOf(MemberUse member, ModuleSet modules) {
        var named = Syntax.target(member.getReceiver())
                .filter(target -> target instanceof Module || target instanceof TypeDeclaration);
        if (named.isPresent()) {
            return Optional.of("'" + named.get().getName() + "'");
        }
        Type type = modules.types().of(member.getReceiver());
        return type == Unstored.UNKNOWN ? Optional.empty() : Optional.of("'" + type.spelling() + "'");
    }

    private static String noun(EObject user) {
        if (user instanceof Expression) {
            return user.eContainingFeature() == SyntaxPackage.Literals.CALL__CALLEE
                    ? "function"
                    : "variable or constant";
        }
        if (user instanceof Import) {
            return "module";
        }
        return user instanceof Emit ? "event" : "type";
    }

    /** The name by which it can be told from others. */
    public static String qualified(Named meaning) {
        if (meaning.eContainer() instanceof EnumDeclaration enumeration) {
            return enumeration.getName() + "." + meaning.getName();
        }
        return Syntax.shortName(Syntax.moduleOf(meaning)) + "." + meaning.getName();
    }

    private static DiagnosticMessage error(Mistake mistake, String message) {
        return new DiagnosticMessage(message, Severity.ERROR, mistake.code());
    }
}
