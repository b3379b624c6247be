<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>%(prog)s [--lang fr|en] COMMAND ...</source>
        <translation>%(prog)s [--lang fr|en] COMMANDE ...</translation>
    </message>
    <message>
        <source>%(prog)s [--lang fr|en] [CAMPAIGN]</source>
        <translation>%(prog)s [--lang fr|en] [CAMPAGNE]</translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s)</source>
        <translation>
            <numerusform>%n attaque</numerusform>
            <numerusform>%n attaques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s) cancelled below 0: +{bonus} initiative next turn.</source>
        <translation>
            <numerusform>%n attaque annulée sous 0&#xa0;: +{bonus} en initiative au prochain tour.</numerusform>
            <numerusform>%n attaques annulées sous 0&#xa0;: +{bonus} en initiative au prochain tour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n character(s)</source>
        <translation>
            <numerusform>%n personnage</numerusform>
            <numerusform>%n personnages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n character(s) updated</source>
        <translation>
            <numerusform>%n personnage mis à jour</numerusform>
            <numerusform>%n personnages mis à jour</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n character(s), with the GM’s notes</source>
        <translation>
            <numerusform>%n personnage, avec les notes du MJ</numerusform>
            <numerusform>%n personnages, avec les notes du MJ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chosen</source>
        <translation>
            <numerusform>%n élément choisi</numerusform>
            <numerusform>%n éléments choisis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) of rest for {names}.</source>
        <translation>
            <numerusform>%n jour de repos pour {names}.</numerusform>
            <numerusform>%n jours de repos pour {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n encounter(s)</source>
        <translation>
            <numerusform>%n rencontre</numerusform>
            <numerusform>%n rencontres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n encounter(s), each a script with its fighters and the GM’s notes</source>
        <translation>
            <numerusform>%n rencontre, en un script avec ses combattants et les notes du MJ</numerusform>
            <numerusform>%n rencontres, chacune en un script avec ses combattants et les notes du MJ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n evening(s) played</source>
        <translation>
            <numerusform>%n soirée jouée</numerusform>
            <numerusform>%n soirées jouées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fault(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fault(s) to mend before anything can be imported</source>
        <translation>
            <numerusform>%n erreur à corriger avant de pouvoir importer</numerusform>
            <numerusform>%n erreurs à corriger avant de pouvoir importer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fight(s) against each foe, with seed {seed}.</source>
        <translation>
            <numerusform>%n combat contre chaque adversaire, avec la graine {seed}.</numerusform>
            <numerusform>%n combats contre chaque adversaire, avec la graine {seed}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fight(s) played</source>
        <translation>
            <numerusform>%n combat joué</numerusform>
            <numerusform>%n combats joués</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fight(s) played, with seed {seed}.</source>
        <translation>
            <numerusform>%n combat joué, avec la graine {seed}.</numerusform>
            <numerusform>%n combats joués, avec la graine {seed}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fight(s) without it, and as many with it.</source>
        <translation>
            <numerusform>%n combat sans, et autant avec.</numerusform>
            <numerusform>%n combats sans, et autant avec.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fighter(s)</source>
        <translation>
            <numerusform>%n combattant</numerusform>
            <numerusform>%n combattants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fighter(s) selected</source>
        <translation>
            <numerusform>%n combattant sélectionné</numerusform>
            <numerusform>%n combattants sélectionnés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hero(es)</source>
        <translation>
            <numerusform>%n héros</numerusform>
            <numerusform>%n héros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hero(es) to approve. A rating is the duels won in 100, and says nothing of the rest.</source>
        <translation>
            <numerusform>%n personnage à valider. La note compte les duels gagnés sur 100, et ne dit rien du reste.</numerusform>
            <numerusform>%n personnages à valider. La note compte les duels gagnés sur 100, et ne dit rien du reste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <comment>in the bin</comment>
        <translation>
            <numerusform>%n élément</numerusform>
            <numerusform>%n éléments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) for the library</source>
        <translation>
            <numerusform>%n objet pour la bibliothèque</numerusform>
            <numerusform>%n objets pour la bibliothèque</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) of the library</source>
        <translation>
            <numerusform>%n objet de la bibliothèque</numerusform>
            <numerusform>%n objets de la bibliothèque</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <comment>points</comment>
        <translation>
            <numerusform>reste %n</numerusform>
            <numerusform>reste %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n autre</numerusform>
            <numerusform>%n autres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) in the whole log.</source>
        <translation>
            <numerusform>%n autre ligne dans «&#xa0;Tout le déroulé&#xa0;».</numerusform>
            <numerusform>%n autres lignes dans «&#xa0;Tout le déroulé&#xa0;».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more to choose from</source>
        <translation>
            <numerusform>%n autre au choix</numerusform>
            <numerusform>%n autres au choix</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more {reason}</source>
        <translation>
            <numerusform>%n autre {reason}</numerusform>
            <numerusform>%n autres {reason}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) already in the campaign: --update would change them.</source>
        <translation>
            <numerusform>%n nom est déjà dans la campagne&#xa0;: --update modifierait sa fiche.</numerusform>
            <numerusform>%n noms sont déjà dans la campagne&#xa0;: --update modifierait leurs fiches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other file(s) passed over: {names}</source>
        <translation>
            <numerusform>%n autre fichier ignoré&#xa0;: {names}</numerusform>
            <numerusform>%n autres fichiers ignorés&#xa0;: {names}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) as Markdown files, with their pictures and the GM’s secrets</source>
        <translation>
            <numerusform>%n page en Markdown, avec ses images et les secrets du MJ</numerusform>
            <numerusform>%n pages en Markdown, avec leurs images et les secrets du MJ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) edited here, and kept:</source>
        <translation>
            <numerusform>%n page modifiée ici, et gardée&#xa0;:</numerusform>
            <numerusform>%n pages modifiées ici, et gardées&#xa0;:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) written to {path}</source>
        <translation>
            <numerusform>%n page écrite dans {path}</numerusform>
            <numerusform>%n pages écrites dans {path}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es)</source>
        <translation>
            <numerusform>%n passe</numerusform>
            <numerusform>%n passes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <comment>earned</comment>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) each</source>
        <translation>
            <numerusform>%n point par héros</numerusform>
            <numerusform>%n points par héros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) over the budget.</source>
        <translation>
            <numerusform>%n point au-delà du budget.</numerusform>
            <numerusform>%n points au-delà du budget.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to spend</source>
        <translation>
            <numerusform>%n point à répartir</numerusform>
            <numerusform>%n points à répartir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) will be player characters. If they are foes, head their names “Monster”, or say so with --role foe or in the preview.</source>
        <translation>
            <numerusform>%n ligne donnera un personnage joueur. S’il s’agit d’adversaires, intitulez la colonne des noms «&#xa0;Monstre&#xa0;», ou dites-le avec --role foe ou dans l’aperçu.</numerusform>
            <numerusform>%n lignes donneront des personnages joueurs. S’il s’agit d’adversaires, intitulez la colonne des noms «&#xa0;Monstre&#xa0;», ou dites-le avec --role foe ou dans l’aperçu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) with faults left out: {rows}</source>
        <translation>
            <numerusform>%n ligne en erreur écartée&#xa0;: {rows}</numerusform>
            <numerusform>%n lignes en erreur écartées&#xa0;: {rows}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n section(s) found</source>
        <translation>
            <numerusform>%n section trouvée</numerusform>
            <numerusform>%n sections trouvées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) brought up to date.</source>
        <translation>
            <numerusform>%n fiche mise à jour.</numerusform>
            <numerusform>%n fiches mises à jour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) updated.</source>
        <translation>
            <numerusform>%n fiche mise à jour.</numerusform>
            <numerusform>%n fiches mises à jour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n short</source>
        <comment>of a difficulty</comment>
        <translation>
            <numerusform>à %n près</numerusform>
            <numerusform>à %n près</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wound step(s)</source>
        <translation>
            <numerusform>%n cran de blessure</numerusform>
            <numerusform>%n crans de blessure</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wound(s)</source>
        <translation>
            <numerusform>%n blessure</numerusform>
            <numerusform>%n blessures</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Campagne</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Édition</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>J&amp;oueurs</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>(killed: {chance})</source>
        <translation>(dont la mort&#xa0;: {chance})</translation>
    </message>
    <message>
        <source>({faces})</source>
        <translation>({faces})</translation>
    </message>
    <message>
        <source>* This figure has another origin than its item: see the library.</source>
        <translation>* Cette valeur n’a pas la même origine que l’objet&#xa0;: voyez la bibliothèque.</translation>
    </message>
    <message>
        <source>+1 action</source>
        <translation>+1 action</translation>
    </message>
    <message>
        <source>+1 in a skill</source>
        <translation>+1 dans une compétence</translation>
    </message>
    <message>
        <source>+1 letter from Strength</source>
        <translation>+1 lettre à partir d’une Force de</translation>
    </message>
    <message>
        <source>+1 to hit a rank, with: {weapons}.</source>
        <translation>+1 pour toucher par rang, avec&#xa0;: {weapons}.</translation>
    </message>
    <message>
        <source>+2 letters from Strength</source>
        <translation>+2 lettres à partir d’une Force de</translation>
    </message>
    <message>
        <source>+20% against a shooter, or a fighter who chose another opponent.</source>
        <translation>+20&#xa0;% contre un tireur, ou un combattant qui a choisi un autre adversaire.</translation>
    </message>
    <message>
        <source>0 was not entered. {advice} If this 0 is meant, press it again.</source>
        <translation>Le 0 n’a pas été saisi. {advice} Si ce 0 est voulu, tapez-le de nouveau.</translation>
    </message>
    <message>
        <source>01 only</source>
        <translation>01 seulement</translation>
    </message>
    <message>
        <source>1/5+1 absorbs 1, then a fifth of the rest.</source>
        <translation>1/5+1 absorbe 1, puis un cinquième du reste.</translation>
    </message>
    <message>
        <source>10 damage becomes {left}</source>
        <translation>10 dégâts en deviennent {left}</translation>
    </message>
    <message>
        <source>10% in a skill</source>
        <translation>10&#xa0;% dans une compétence</translation>
    </message>
    <message>
        <source>14 or less to hit becomes {left}</source>
        <translation>14 ou moins pour toucher devient {left}</translation>
    </message>
    <message>
        <source>1–5 right, 6–10 left</source>
        <translation>1–5 droite, 6–10 gauche</translation>
    </message>
    <message>
        <source>1–6 torso, 7–10 abdomen</source>
        <translation>1–6 torse, 7–10 abdomen</translation>
    </message>
    <message>
        <source>2 wound levels, −1</source>
        <translation>2 niveaux de blessure, −1</translation>
    </message>
    <message>
        <source>3d10</source>
        <translation>3d10</translation>
    </message>
    <message>
        <source>4d6 under {target}</source>
        <translation>4d6 sous {target}</translation>
    </message>
    <message>
        <source>4d6 × 4, or a d100, under a percentage.</source>
        <translation>4d6 × 4, ou un d100, sous un pourcentage.</translation>
    </message>
    <message>
        <source>A 1 is a critical, the best result of all.</source>
        <translation>Un 1 est un critique, le meilleur de tous les résultats.</translation>
    </message>
    <message>
        <source>A 1 on a 1. The GM decides what it does.</source>
        <translation>Un 1 sur un 1. Le MJ décide de son effet.</translation>
    </message>
    <message>
        <source>A 10 was pushed: rolled again and added, it made {value}.</source>
        <translation>Un 10 a été relancé&#xa0;: avec la nouvelle face, il vaut {value}.</translation>
    </message>
    <message>
        <source>A 10! Keep it, or push your luck: roll it again and add, though a 1 would make it all a 1.</source>
        <translation>Un 10&#xa0;! Gardez-le, ou tentez le sort&#xa0;: relancez-le et ajoutez, mais un 1 ramènerait le tout à 1.</translation>
    </message>
    <message>
        <source>A 100 is a fumble, the worst result of all.</source>
        <translation>Un 100 est un échec critique, le pire de tous les résultats.</translation>
    </message>
    <message>
        <source>A Strength test against 13 frees it. So does the binder&apos;s next blow, other than a shield bash.</source>
        <translation>Un jet de Force contre 13 le libère. Le coup suivant de celui qui tient la prise aussi, sauf un coup de bouclier.</translation>
    </message>
    <message>
        <source>A \u escape gives only half of a letter.</source>
        <translation>Une séquence \u ne donne que la moitié d’un caractère.</translation>
    </message>
    <message>
        <source>A beast’s bite.</source>
        <translation>La morsure d’une bête.</translation>
    </message>
    <message>
        <source>A beast’s horns, slow and brutal.</source>
        <translation>Les cornes d’une bête, lentes et brutales.</translation>
    </message>
    <message>
        <source>A beast’s quick, raking paws.</source>
        <translation>Les pattes rapides et griffues d’une bête.</translation>
    </message>
    <message>
        <source>A blank means that it can&apos;t be ridden.</source>
        <translation>Une case vide signifie que la monture est impossible à monter.</translation>
    </message>
    <message>
        <source>A blank sheet</source>
        <translation>Une fiche vierge</translation>
    </message>
    <message>
        <source>A blank sheet, with every point still to spend.</source>
        <translation>Une fiche vierge, avec tous les points à dépenser.</translation>
    </message>
    <message>
        <source>A blow is coming. Roll a d100 to defend: the higher, the better.</source>
        <translation>Un coup arrive. Lancez un d100 pour vous défendre&#xa0;: plus c’est haut, mieux c’est.</translation>
    </message>
    <message>
        <source>A blow is coming. Roll a d100 to defend: the lower, the better.</source>
        <translation>Un coup arrive. Lancez un d100 pour vous défendre&#xa0;: plus c’est bas, mieux c’est.</translation>
    </message>
    <message>
        <source>A blow is coming. Say whether you spend a defence on it, or keep it for the next.</source>
        <translation>Un coup arrive. Dites si vous y dépensez une défense, ou si vous la gardez pour le suivant.</translation>
    </message>
    <message>
        <source>A bonus below 0 lowers ATT; one above 0 counts only towards the margin needed.</source>
        <translation>Un bonus négatif baisse l’ATT&#xa0;; un bonus positif ne compte que pour la marge à atteindre.</translation>
    </message>
    <message>
        <source>A broad axe, best for brutal blows.</source>
        <translation>Une large hache, faite pour les coups brutaux.</translation>
    </message>
    <message>
        <source>A broad shield of wood and hide.</source>
        <translation>Un large bouclier de bois et de cuir.</translation>
    </message>
    <message>
        <source>A burst of flame: the most harmful of the attacks.</source>
        <translation>Une gerbe de flammes&#xa0;: la plus meurtrière des attaques.</translation>
    </message>
    <message>
        <source>A campaign is one file, where every change is saved at once.</source>
        <translation>Une campagne tient dans un fichier, où chaque modification est aussitôt enregistrée.</translation>
    </message>
    <message>
        <source>A capacity&apos;s test is four times its value, in per cent.</source>
        <translation>Le test d’une capacité vaut quatre fois sa valeur, en pourcentage.</translation>
    </message>
    <message>
        <source>A cell that is left out stays as it is in the campaign when an import updates the sheet.</source>
        <translation>Une cellule écartée reste intacte dans la campagne quand un import met la fiche à jour.</translation>
    </message>
    <message>
        <source>A characteristic above 20 is more than human.</source>
        <translation>Une caractéristique supérieure à 20 dépasse l’humain.</translation>
    </message>
    <message>
        <source>A characteristic is tested at {times} times its value.</source>
        <translation>Une caractéristique se teste à {times} fois sa valeur.</translation>
    </message>
    <message>
        <source>A closed helm that leaves little to see by.</source>
        <translation>Un casque fermé, d’où l’on voit mal.</translation>
    </message>
    <message>
        <source>A closed-in spear loses its damage</source>
        <translation>Une lance débordée perd ses dégâts</translation>
    </message>
    <message>
        <source>A coat lined with small riveted plates.</source>
        <translation>Une veste doublée de petites plaques rivetées.</translation>
    </message>
    <message>
        <source>A coma is noted, but health is above 0: this character will still fight.</source>
        <translation>Un coma est noté, mais il reste des points de vie&#xa0;: ce personnage combattra quand même.</translation>
    </message>
    <message>
        <source>A convalescent is at −25% and has 1 health, unless care eases it.</source>
        <translation>Un convalescent est à −25&#xa0;% et a 1 point de vie, sauf si des soins le soulagent.</translation>
    </message>
    <message>
        <source>A convalescent is on its feet, so the wounds are cleared. Set a coma&apos;s hours first.</source>
        <translation>Un convalescent tient debout&#xa0;: ses blessures sont donc effacées. Pour un coma, indiquez d’abord ses heures.</translation>
    </message>
    <message>
        <source>A critical moves the letter by {letters}.</source>
        <translation>Un critique décale la lettre de {letters}.</translation>
    </message>
    <message>
        <source>A d100 under the mean of any characteristics and skills.</source>
        <translation>Un d100 sous la moyenne des caractéristiques et compétences de votre choix.</translation>
    </message>
    <message>
        <source>A d100 under the mean of whichever characteristics and skills apply.</source>
        <translation>Un d100 sous la moyenne des caractéristiques et compétences en jeu.</translation>
    </message>
    <message>
        <source>A d100, read as a grade on the row of a level.</source>
        <translation>Un d100, dont le degré de réussite se lit sur la ligne d’un niveau.</translation>
    </message>
    <message>
        <source>A day of rest gives back {health} health and {mana} mana.</source>
        <translation>Un jour de repos rend {health} PdV et {mana} PdM.</translation>
    </message>
    <message>
        <source>A day of rest gives back {health} health.</source>
        <translation>Un jour de repos rend {health} PdV.</translation>
    </message>
    <message numerus="yes">
        <source>A day of rest heals %n wound step(s).</source>
        <translation>
            <numerusform>Un jour de repos guérit %n cran de blessure.</numerusform>
            <numerusform>Un jour de repos guérit %n crans de blessure.</numerusform>
        </translation>
    </message>
    <message>
        <source>A day’s bread, cheese and dried meat.</source>
        <translation>Pain, fromage et viande séchée pour un jour.</translation>
    </message>
    <message>
        <source>A dead swordsman in ancient mail, who sweeps at several foes at once. Those he hits lose heart.</source>
        <translation>Un bretteur mort sous une maille antique, qui fauche plusieurs adversaires à la fois. Ceux qu’il touche perdent courage.</translation>
    </message>
    <message>
        <source>A deceptive blow, hard to stop, and best against a brute.</source>
        <translation>Un coup trompeur, difficile à arrêter, idéal contre une brute.</translation>
    </message>
    <message>
        <source>A deep scratch freezes its victim for a pass. It hunts in packs, and best in the dark.</source>
        <translation>Une griffure profonde fige sa victime pour une passe. Elle chasse en bande, et de préférence dans le noir.</translation>
    </message>
    <message>
        <source>A dispute over the bill</source>
        <translation>Une addition contestée</translation>
    </message>
    <message>
        <source>A d{sides} has no face {face}.</source>
        <translation>Un d{sides} n’a pas de face {face}.</translation>
    </message>
    <message>
        <source>A face; 0 is 10. On a d100, two digits, and 00 is 100. No Shift is needed on AZERTY.</source>
        <translation>Une face&#xa0;; 0 vaut 10. Au d100, deux chiffres, et 00 vaut 100. Maj est inutile en AZERTY.</translation>
    </message>
    <message>
        <source>A fair fight for this party</source>
        <translation>Un combat équilibré pour ce groupe</translation>
    </message>
    <message>
        <source>A fair swordsman with no armour and no guard. Counts on numbers.</source>
        <translation>Un bretteur passable, sans armure ni garde. Compte sur le nombre.</translation>
    </message>
    <message>
        <source>A fight</source>
        <translation>Un combat</translation>
    </message>
    <message>
        <source>A fight holds at most {limit} fighters.</source>
        <translation>Un combat compte au plus {limit} combattants.</translation>
    </message>
    <message>
        <source>A fight needs two sides. Add fighters, or end it from the Fight menu.</source>
        <translation>Il faut deux camps pour combattre. Ajoutez des combattants, ou terminez depuis le menu Combat.</translation>
    </message>
    <message>
        <source>A fight that goes on for another {rounds} is undecided.</source>
        <translation>Un combat qui dure encore {rounds} est compté indécis.</translation>
    </message>
    <message>
        <source>A fighter has {points} action points. Ties act at the same instant, and {turns} turns make a minute.</source>
        <translation>Un combattant a {points} points d’action. Les ex æquo agissent au même instant, et {turns} tours font une minute.</translation>
    </message>
    <message>
        <source>A fighter holds at most {limit} conditions.</source>
        <translation>Un combattant a au plus {limit} états.</translation>
    </message>
    <message>
        <source>A fighter uses at most one a pass. Each rank needs two ranks in the linked simple skill.</source>
        <translation>Un combattant en utilise au plus une par passe. Chaque rang demande deux rangs dans la compétence simple liée.</translation>
    </message>
    <message>
        <source>A fighter&apos;s opponents are the one it chose and all those who chose it.</source>
        <translation>Les adversaires d’un combattant sont celui qu’il a choisi et tous ceux qui l’ont choisi.</translation>
    </message>
    <message>
        <source>A figure that you set below its start gives its points back.</source>
        <translation>Une valeur mise sous son départ rend ses points.</translation>
    </message>
    <message>
        <source>A file for each (JSON)</source>
        <translation>Un fichier pour chacun (JSON)</translation>
    </message>
    <message>
        <source>A file of this name is already there.</source>
        <translation>Un fichier de ce nom existe déjà.</translation>
    </message>
    <message>
        <source>A file stands where a folder is needed.</source>
        <translation>Un fichier se trouve là où il faut un dossier.</translation>
    </message>
    <message>
        <source>A flesh-eating steed that has lost its rider. It tramples and bites, and pain maddens it.</source>
        <translation>Une monture carnassière qui a perdu son cavalier. Elle piétine et mord, et la douleur l’affole.</translation>
    </message>
    <message>
        <source>A foe is inside its spear, whose INIT, ATT and parry drop to −2.</source>
        <translation>Un adversaire a débordé sa lance, dont l’INIT, l’ATT et la parade tombent à −2.</translation>
    </message>
    <message>
        <source>A foe whose reach is 2 or more shorter has −5 ATT. Instead, one with a shorter weapon and a higher INIT closes in: use the spear&apos;s second line, for ATT and DEF at once and for INIT in the next pass.</source>
        <translation>Qui a une allonge plus courte de 2 ou plus subit −5 en ATT, sauf s’il force votre garde, avec une arme plus courte et une meilleure INIT&#xa0;: prenez alors la seconde ligne de la lance, aussitôt pour l’ATT et la DEF, à la passe suivante pour l’INIT.</translation>
    </message>
    <message>
        <source>A foe&apos;s figures, Health included, can be set directly.</source>
        <translation>Les valeurs d’un adversaire, points de vie compris, peuvent être fixées directement.</translation>
    </message>
    <message>
        <source>A folder of pages…</source>
        <translation>Un dossier de pages…</translation>
    </message>
    <message>
        <source>A forecast needs two sides that can still fight.</source>
        <translation>Un pronostic demande deux camps encore en état de combattre.</translation>
    </message>
    <message>
        <source>A good shot, who would rather have the purse than the fight. Leaves when half his blood is spent.</source>
        <translation>Bon tireur, il préfère la bourse au combat. S’en va quand il a perdu la moitié de son sang.</translation>
    </message>
    <message>
        <source>A great beast’s charge, which no blade can parry.</source>
        <translation>La charge d’une grosse bête, qu’aucune lame ne pare.</translation>
    </message>
    <message>
        <source>A great sword for two strong hands.</source>
        <translation>Une grande épée pour deux mains robustes.</translation>
    </message>
    <message>
        <source>A heavy head on a long haft, which deepens every wound.</source>
        <translation>Une lourde tête sur un long manche, qui aggrave chaque blessure.</translation>
    </message>
    <message>
        <source>A heavy shirt of iron rings.</source>
        <translation>Une lourde chemise d’anneaux de fer.</translation>
    </message>
    <message>
        <source>A heavy weapon adds one step to a wound.</source>
        <translation>Une arme lourde ajoute un cran à la blessure.</translation>
    </message>
    <message>
        <source>A heavy weapon attacks with Might and any other with Deftness, plus Duellist. A defence is Deftness. The defender&apos;s bonus goes to its next attack or test, and a greater one replaces a lesser.</source>
        <translation>On attaque avec la Puissance si l’arme est lourde, sinon avec l’Adresse, plus Duelliste. On se défend avec l’Adresse. Le bonus du défenseur va à sa prochaine attaque ou à son prochain test, et le plus grand remplace le plus petit.</translation>
    </message>
    <message>
        <source>A hit deals its margin, which is ATT less DEF, plus the weapon&apos;s damage. Armour then absorbs its share.</source>
        <translation>Un coup porté inflige sa marge, soit l’ATT moins la DEF, plus les dégâts de l’arme. L’armure en absorbe ensuite sa part.</translation>
    </message>
    <message>
        <source>A hit with: {results}.</source>
        <translation>Touche avec&#xa0;: {results}.</translation>
    </message>
    <message>
        <source>A horse’s kick.</source>
        <translation>La ruade d’un cheval.</translation>
    </message>
    <message>
        <source>A huge axe, swung with both hands.</source>
        <translation>Une énorme hache, maniée à deux mains.</translation>
    </message>
    <message>
        <source>A huge axe: slow and terrible.</source>
        <translation>Une énorme hache, lente et terrible.</translation>
    </message>
    <message>
        <source>A jerkin of hardened hide.</source>
        <translation>Un pourpoint de cuir durci.</translation>
    </message>
    <message>
        <source>A lance takes both hands on foot, and one in the saddle or with exceptional Strength.</source>
        <translation>Une lance se tient à deux mains à pied, et à une seule en selle ou avec une Force exceptionnelle.</translation>
    </message>
    <message>
        <source>A lance takes only one hand.</source>
        <translation>La lance se tient à une main.</translation>
    </message>
    <message>
        <source>A legendary gun of two shots, whose bearer can choose where to hit.</source>
        <translation>Une arme de tir légendaire à deux coups, qui peut choisir où toucher.</translation>
    </message>
    <message>
        <source>A legendary heavy weapon that lends its bearer strength.</source>
        <translation>Une arme lourde légendaire, qui prête sa force à qui la porte.</translation>
    </message>
    <message>
        <source>A legendary weapon has a power, with three uses a day.</source>
        <translation>Une arme légendaire a un pouvoir, utilisable trois fois par jour.</translation>
    </message>
    <message>
        <source>A legendary weapon that can give one more action.</source>
        <translation>Une arme légendaire qui peut donner une action de plus.</translation>
    </message>
    <message>
        <source>A level above 1</source>
        <translation>Un niveau au-dessus de 1</translation>
    </message>
    <message>
        <source>A light spear to throw.</source>
        <translation>Une lance légère, à lancer.</translation>
    </message>
    <message>
        <source>A light that the wind won’t blow out.</source>
        <translation>Une lumière que le vent n’éteint pas.</translation>
    </message>
    <message>
        <source>A line or two is enough. Click a question to start. The other players may read this.</source>
        <translation>Une ligne ou deux suffisent. Cliquez sur une question pour commencer. Toute la table peut lire ce texte.</translation>
    </message>
    <message>
        <source>A line that becomes an entry leaves the text. Undo brings it back.</source>
        <translation>Une ligne qui entre dans l’inventaire quitte le texte. Annuler l’y remet.</translation>
    </message>
    <message>
        <source>A long lash: the first to strike, but it hurts little.</source>
        <translation>Une longue lanière&#xa0;: elle frappe vite, mais blesse peu.</translation>
    </message>
    <message>
        <source>A long spear, on foot or in a charge.</source>
        <translation>Une longue hampe ferrée, à pied ou pour charger.</translation>
    </message>
    <message>
        <source>A long, heavy blade for one hand or two.</source>
        <translation>Une lame longue et lourde, à une ou deux mains.</translation>
    </message>
    <message>
        <source>A long, narrow dagger for thrusting.</source>
        <translation>Une longue dague étroite, pour l’estoc.</translation>
    </message>
    <message>
        <source>A longer spear takes 5 from its ATT.</source>
        <translation>Une lance plus longue ôte 5 à son ATT.</translation>
    </message>
    <message>
        <source>A master of the trade, in good mail. Leaves when the wounds outweigh the wages.</source>
        <translation>Un maître dans son métier, sous une bonne maille. Part quand les plaies dépassent la solde.</translation>
    </message>
    <message>
        <source>A minute</source>
        <translation>Une minute</translation>
    </message>
    <message>
        <source>A mouthful of courage.</source>
        <translation>Une gorgée de courage.</translation>
    </message>
    <message>
        <source>A move&apos;s bonus adds to ATT</source>
        <translation>Le bonus d’un coup spécial s’ajoute à l’ATT</translation>
    </message>
    <message>
        <source>A move&apos;s bonus is part of ATT.</source>
        <translation>Le bonus d’un coup spécial fait partie de l’ATT.</translation>
    </message>
    <message>
        <source>A move: it needs a margin of {margin}.</source>
        <translation>Coup spécial&#xa0;: il faut une marge de {margin}.</translation>
    </message>
    <message>
        <source>A moving shooter and a moving target each give {moving}%. A crossbow shoots every third turn.</source>
        <translation>Un tireur et une cible en mouvement donnent chacun {moving}&#xa0;%. Une arbalète tire un tour sur trois.</translation>
    </message>
    <message numerus="yes">
        <source>A name alone, read with the default figures, in %n row(s): {rows}</source>
        <translation>
            <numerusform>Un nom seul, lu avec les valeurs par défaut, sur %n ligne&#xa0;: {rows}</numerusform>
            <numerusform>Un nom seul, lu avec les valeurs par défaut, sur %n lignes&#xa0;: {rows}</numerusform>
        </translation>
    </message>
    <message>
        <source>A natural 100 against a natural 1 is a coma at once.</source>
        <translation>Un 100 naturel contre un 1 naturel, c’est le coma direct.</translation>
    </message>
    <message>
        <source>A neighbouring part</source>
        <translation>Une partie voisine</translation>
    </message>
    <message>
        <source>A new characteristic</source>
        <translation>Caractéristique de départ</translation>
    </message>
    <message>
        <source>A new hero</source>
        <translation>Création d’un héros</translation>
    </message>
    <message>
        <source>A new hero belongs to one of the peoples.</source>
        <translation>À la création, il faut appartenir à l’un des peuples.</translation>
    </message>
    <message>
        <source>A new hero&apos;s god-weapon has one power at most.</source>
        <translation>À la création, une arme-dieu a un pouvoir au plus.</translation>
    </message>
    <message>
        <source>A new skill</source>
        <translation>Compétence de départ</translation>
    </message>
    <message>
        <source>A note: where they come from, what they do…</source>
        <translation>Une note&#xa0;: provenance, intentions…</translation>
    </message>
    <message>
        <source>A notebook holds at most 10,000 pages.</source>
        <translation>Un carnet contient au plus 10 000 pages.</translation>
    </message>
    <message>
        <source>A number, or dice such as 1d6+1.</source>
        <translation>Un nombre, ou des dés comme 1d6+1.</translation>
    </message>
    <message>
        <source>A one-handed axe, for wood or for war.</source>
        <translation>Une hache à une main, pour le bois ou la guerre.</translation>
    </message>
    <message>
        <source>A one-handed blade, as good to parry with as to strike.</source>
        <translation>Une lame à une main, aussi bonne pour parer que pour frapper.</translation>
    </message>
    <message>
        <source>A page holds at most 1 MB of text.</source>
        <translation>Une page contient au plus 1 Mo de texte.</translation>
    </message>
    <message>
        <source>A page of the side panel</source>
        <translation>Une page du panneau latéral</translation>
    </message>
    <message>
        <source>A pale light that needs no flame.</source>
        <translation>Une pâle lumière, sans flamme.</translation>
    </message>
    <message>
        <source>A parry against it has DEF 0.</source>
        <translation>Contre elle, une parade a une DEF de 0.</translation>
    </message>
    <message>
        <source>A parry against {name} has DEF 0: dodge instead.</source>
        <translation>Contre {name}, une parade a une DEF de 0&#xa0;: mieux vaut esquiver.</translation>
    </message>
    <message>
        <source>A parry is the die, plus Parry, plus the better of weapon and shield. A dodge is the die, plus Dodge, less the armour&apos;s penalty and the obstacles. One die serves against every blow, and DEF is never below 0.</source>
        <translation>La parade vaut le dé, plus Parade, plus le meilleur de l’arme et du bouclier. L’esquive vaut le dé, plus Esquive, moins le malus de l’armure et les obstacles. Un seul dé sert contre tous les coups, et la DEF n’est jamais négative.</translation>
    </message>
    <message>
        <source>A parrying dagger for the other hand.</source>
        <translation>Une dague de parade, pour l’autre main.</translation>
    </message>
    <message>
        <source>A party, its foes and an evening ready to play, in each of the five games.</source>
        <translation>Un groupe, ses adversaires et une soirée prête à jouer, dans chacun des cinq jeux.</translation>
    </message>
    <message>
        <source>A pass</source>
        <translation>Une passe</translation>
    </message>
    <message>
        <source>A pedlar with maps of places that he means to visit one day.</source>
        <translation>Un colporteur qui vend les cartes de lieux qu’il compte visiter un jour.</translation>
    </message>
    <message>
        <source>A phial filled at a shrine.</source>
        <translation>Une fiole remplie dans un sanctuaire.</translation>
    </message>
    <message>
        <source>A picture may weigh at most 25 MB.</source>
        <translation>Une image pèse au plus 25 Mo.</translation>
    </message>
    <message>
        <source>A plain blow, with no drawback.</source>
        <translation>Un coup ordinaire, sans contrepartie.</translation>
    </message>
    <message>
        <source>A point of a characteristic</source>
        <translation>Un point de caractéristique</translation>
    </message>
    <message>
        <source>A point of a skill</source>
        <translation>Un point de compétence</translation>
    </message>
    <message>
        <source>A point of capacity above 2</source>
        <translation>Un point de capacité au-dessus de 2</translation>
    </message>
    <message>
        <source>A power</source>
        <translation>Un pouvoir</translation>
    </message>
    <message>
        <source>A power that works through a blow is used up only by the turn&apos;s first hit. A day of rest brings the uses back.</source>
        <translation>Un pouvoir qui agit par un coup n’est dépensé qu’à la première touche du tour. Un jour de repos rend les utilisations.</translation>
    </message>
    <message>
        <source>A pushed die that shows another 10 may be pushed again.</source>
        <translation>Un dé relancé qui donne encore 10 peut être relancé à nouveau.</translation>
    </message>
    <message>
        <source>A quick attacker can choose: {places}.</source>
        <translation>Une attaque rapide peut choisir&#xa0;: {places}.</translation>
    </message>
    <message>
        <source>A quick bolt that costs little mana.</source>
        <translation>Une décharge rapide, qui coûte peu de mana.</translation>
    </message>
    <message>
        <source>A rare cordial, for the worst wounds.</source>
        <translation>Un cordial rare, pour les pires blessures.</translation>
    </message>
    <message>
        <source>A red cordial that closes wounds.</source>
        <translation>Un cordial rouge qui referme les plaies.</translation>
    </message>
    <message>
        <source>A rest lasts from 0 to {limit} days.</source>
        <translation>Un repos dure de 0 à {limit} jours.</translation>
    </message>
    <message>
        <source>A roll equal to the target fails, and one equal to the tenth is a plain success.</source>
        <translation>Un jet égal au seuil échoue, et un jet égal au dixième est une réussite normale.</translation>
    </message>
    <message>
        <source>A roll within a tenth of the figure is an intermediate: better than a success.</source>
        <translation>Un jet qui ne dépasse pas le dixième de la valeur est un intermédiaire&#xa0;: mieux qu’une réussite.</translation>
    </message>
    <message>
        <source>A round shield strapped to the arm.</source>
        <translation>Un bouclier rond, sanglé au bras.</translation>
    </message>
    <message>
        <source>A sailor’s short, curved sword.</source>
        <translation>L’épée courte et courbe des marins.</translation>
    </message>
    <message>
        <source>A salt merchant hired Geof, Aélis, Brann and Isaure to find his cart. Brann haggled, and got less than the first offer.</source>
        <translation>Un marchand de sel a engagé Geof, Aélis, Brann et Isaure pour retrouver son chariot. Brann a marchandé, et obtenu moins que la première offre.</translation>
    </message>
    <message>
        <source>A scene, a place, someone, a letter… Type [[ to name a page, a character or an encounter.</source>
        <translation>Une scène, un lieu, quelqu’un, une lettre… Tapez [[ pour citer une page, un personnage ou une rencontre.</translation>
    </message>
    <message>
        <source>A second d100</source>
        <translation>Un second d100</translation>
    </message>
    <message>
        <source>A shard of cold that hurts and slows.</source>
        <translation>Un éclat de froid, qui blesse et ralentit.</translation>
    </message>
    <message>
        <source>A sharp smell that brings anyone round.</source>
        <translation>Une odeur âcre qui réveille n’importe qui.</translation>
    </message>
    <message>
        <source>A shield as tall as its bearer, and very slow.</source>
        <translation>Un bouclier à hauteur d’homme, et très lent.</translation>
    </message>
    <message>
        <source>A shield in hand gives one extra parry each turn, at {penalty}%, which is not an option in the table. A declared parry uses the shield&apos;s bonus if it is the better one.</source>
        <translation>Un bouclier en main donne une parade de plus par tour, à {penalty}&#xa0;%, qui ne compte pas comme une option dans la table. Une parade déclarée prend le bonus du bouclier s’il est meilleur.</translation>
    </message>
    <message>
        <source>A shield is usable unless the weapon in hand takes both hands.</source>
        <translation>Le bouclier est utilisable, sauf si l’arme en main se tient à deux mains.</translation>
    </message>
    <message>
        <source>A shooter has no other option. A god-weapon&apos;s shooting power is a shot like any other.</source>
        <translation>Un tireur n’a aucune autre option. Le pouvoir de tir d’une Arme-Dieu est un tir comme un autre.</translation>
    </message>
    <message>
        <source>A short blade: quick, and easy to hide.</source>
        <translation>Une lame courte, rapide et facile à cacher.</translation>
    </message>
    <message>
        <source>A short spear, held in one hand.</source>
        <translation>Une lance courte, tenue d’une main.</translation>
    </message>
    <message>
        <source>A short, heavy sword: slow, but it cuts deep.</source>
        <translation>Une épée courte et lourde&#xa0;: lente, mais qui entaille profond.</translation>
    </message>
    <message>
        <source>A shot uses ATT, called PREC. It is never held at bay and outnumbers nobody. Only a shield parries it; without one the target dodges. A shooter attacked in melee loses {penalty} ATT.</source>
        <translation>Un tir utilise l’ATT, appelée PREC. Il n’est jamais tenu en respect et ne compte pas pour le surnombre. Seul un bouclier le pare&#xa0;; à défaut, la cible esquive. Un tireur attaqué en mêlée perd {penalty} en ATT.</translation>
    </message>
    <message>
        <source>A side</source>
        <translation>Un camp</translation>
    </message>
    <message>
        <source>A signpost that has not made up its mind.</source>
        <translation>Un poteau indicateur qui ne s’est pas encore décidé.</translation>
    </message>
    <message>
        <source>A skill adds to the roll of a characteristic: here, your Deftness.</source>
        <translation>Une compétence s’ajoute au jet d’une caractéristique&#xa0;: ici, votre Adresse.</translation>
    </message>
    <message>
        <source>A skill is a bonus to the d100.</source>
        <translation>Une compétence est un bonus au d100.</translation>
    </message>
    <message>
        <source>A skill or a characteristic, on a d100.</source>
        <translation>Une compétence ou une caractéristique, au d100.</translation>
    </message>
    <message>
        <source>A slender sword for duels.</source>
        <translation>Une épée fine, pour les duels.</translation>
    </message>
    <message>
        <source>A slow, heavy blow: less initiative, more damage.</source>
        <translation>Un coup lent et lourd&#xa0;: moins d’initiative, plus de dégâts.</translation>
    </message>
    <message>
        <source>A small shield held in the fist, of no help against arrows.</source>
        <translation>Un petit bouclier de poing, sans effet contre les flèches.</translation>
    </message>
    <message>
        <source>A soldier’s light blade, quick in a press.</source>
        <translation>La lame légère du soldat, rapide dans la mêlée.</translation>
    </message>
    <message>
        <source>A song that sends a foe to sleep.</source>
        <translation>Un chant qui endort un adversaire.</translation>
    </message>
    <message>
        <source>A spear for two hands, which keeps a sword at bay.</source>
        <translation>Une lance à deux mains, qui tient l’épée à distance.</translation>
    </message>
    <message>
        <source>A spear holds at bay an attacker whose reach is at least 2 shorter: −5 ATT. An attacker with a higher INIT gets inside it, and the spear&apos;s INIT, ATT and parry drop to −2, unless they are already worse.</source>
        <translation>Une lance tient en respect l’attaquant dont l’allonge est plus courte d’au moins 2&#xa0;: −5 en ATT. Un attaquant à l’INIT supérieure la déborde&#xa0;: l’INIT, l’ATT et la parade de la lance tombent à −2, sauf si elles sont déjà pires.</translation>
    </message>
    <message>
        <source>A special can&apos;t pass half its skill. Lowered: {changes}.</source>
        <translation>Une compétence spéciale ne dépasse pas la moitié de sa compétence simple. Abaissé&#xa0;: {changes}.</translation>
    </message>
    <message>
        <source>A special is at most half its simple skill, rounded down: {linked}, or else your best melee skill.</source>
        <translation>Une compétence spéciale vaut au plus la moitié de sa compétence simple, arrondie en dessous&#xa0;: {linked}, ou sinon votre meilleure compétence de mêlée.</translation>
    </message>
    <message>
        <source>A special is at most half its simple skill.</source>
        <translation>Au plus la moitié de la compétence simple liée.</translation>
    </message>
    <message>
        <source>A spell</source>
        <translation>Un sort</translation>
    </message>
    <message>
        <source>A spell that is not an attack is a percentage test, and costs mana too. No spell can be cast without its mana.</source>
        <translation>Un sort qui n’est pas une attaque est un test sous un pourcentage, et coûte aussi des PdM. Aucun sort ne se lance sans ses PdM.</translation>
    </message>
    <message>
        <source>A split ear</source>
        <translation>Une oreille fendue</translation>
    </message>
    <message>
        <source>A spreadsheet holds one game: choose it above.</source>
        <translation>Un tableau ne contient qu’un jeu&#xa0;: choisissez-le ci-dessus.</translation>
    </message>
    <message>
        <source>A spreadsheet holds the characters of one game, or one kind of item.</source>
        <translation>Un tableau contient les personnages d’un seul jeu, ou une seule sorte d’objet.</translation>
    </message>
    <message>
        <source>A sprint might be Strength and Athletics, and a long chase Constitution too. A sheet can save such groups.</source>
        <translation>Un sprint peut demander Force et Athlétisme, et une longue poursuite la Constitution en plus. La fiche peut retenir ces groupements.</translation>
    </message>
    <message>
        <source>A stout length of wood.</source>
        <translation>Un solide morceau de bois.</translation>
    </message>
    <message>
        <source>A strap that hurls stones.</source>
        <translation>Une lanière qui projette des pierres.</translation>
    </message>
    <message>
        <source>A success beats a failure. Of two successes a critical wins, then the wider margin.</source>
        <translation>Une réussite bat un échec. Entre deux réussites, la critique l’emporte, puis la plus grande marge.</translation>
    </message>
    <message>
        <source>A success beats a failure. Of two successes the higher grade wins.</source>
        <translation>Une réussite bat un échec. Entre deux réussites, le meilleur degré l’emporte.</translation>
    </message>
    <message>
        <source>A success beats a failure. Of two successes the higher speed wins, then the higher feat.</source>
        <translation>Une réussite bat un échec. Entre deux réussites, la meilleure rapidité l’emporte, puis la meilleure prouesse.</translation>
    </message>
    <message>
        <source>A success beats a failure. Of two successes the wider margin wins.</source>
        <translation>Une réussite bat un échec. Entre deux réussites, la plus grande marge l’emporte.</translation>
    </message>
    <message>
        <source>A success that ends in 0 is a critical: the blow&apos;s letter goes up.</source>
        <translation>Une réussite qui finit par 0 est un critique&#xa0;: la lettre du coup monte.</translation>
    </message>
    <message>
        <source>A tag on the other fighter&apos;s sheet, such as “undead”.</source>
        <translation>Une étiquette de la fiche de l’adversaire, comme «&#xa0;mort-vivant&#xa0;».</translation>
    </message>
    <message>
        <source>A tax collector who counts boots, and charges for each.</source>
        <translation>Un percepteur qui compte les bottes, et taxe chacune.</translation>
    </message>
    <message>
        <source>A tenth of {mean}, rounded up</source>
        <translation>Le dixième de {mean}, arrondi au supérieur</translation>
    </message>
    <message>
        <source>A test</source>
        <translation>Un test</translation>
    </message>
    <message>
        <source>A test for the table</source>
        <translation>Un test pour la table</translation>
    </message>
    <message>
        <source>A test succeeds under this percentage. Leave it blank to fall back on a general class.</source>
        <translation>Un test réussit sous ce pourcentage. Laissez vide pour vous rabattre sur une classe générale.</translation>
    </message>
    <message>
        <source>A toll bridge over no river. The keeper is very firm about it.</source>
        <translation>Un pont à péage sans rivière. Le gardien est intraitable.</translation>
    </message>
    <message>
        <source>A total is kept within 2 to 99. The column headings, and the 4 of level 5, are inferred from a damaged source.</source>
        <translation>Un total reste entre 2 et 99. Les titres des colonnes, et le 4 du niveau 5, sont déduits d’une source abîmée.</translation>
    </message>
    <message>
        <source>A troll who wants an honest opinion of his poems.</source>
        <translation>Un troll qui voudrait un avis sincère sur ses poèmes.</translation>
    </message>
    <message>
        <source>A verdict needs a hero and a foe who can fight.</source>
        <translation>Il faut un héros et un adversaire en état de combattre pour rendre un verdict.</translation>
    </message>
    <message>
        <source>A verdict needs a player character.</source>
        <translation>Il faut un personnage joueur pour rendre un verdict.</translation>
    </message>
    <message>
        <source>A very long pike, of no use once a foe has closed in.</source>
        <translation>Une très longue pique, inutile au corps à corps.</translation>
    </message>
    <message>
        <source>A wall of wool and ivory, whose blows leave the survivor stunned. Turns away once it has bled enough.</source>
        <translation>Un mur de laine et d’ivoire, dont les coups étourdissent qui y survit. Se détourne quand il a assez saigné.</translation>
    </message>
    <message>
        <source>A wave</source>
        <translation>Une vague</translation>
    </message>
    <message>
        <source>A wave comes in its round, or at once if its side has nobody left.</source>
        <translation>Une vague arrive à son heure, ou aussitôt si son camp n’a plus personne.</translation>
    </message>
    <message>
        <source>A wave’s note</source>
        <translation>Note d’une vague</translation>
    </message>
    <message>
        <source>A weapon adds its damage to a hit, and may change the number to roll under.</source>
        <translation>Une arme ajoute ses dégâts au coup porté, et peut modifier le seuil.</translation>
    </message>
    <message>
        <source>A weapon has an initiative, a damage letter, and often a bonus to one option.</source>
        <translation>Une arme a une initiative, une lettre de dégâts et souvent un bonus à une option.</translation>
    </message>
    <message>
        <source>A weapon loses {penalty} ATT for each point of Strength that its holder lacks.</source>
        <translation>Une arme perd {penalty} en ATT par point de Force qui manque à son porteur.</translation>
    </message>
    <message>
        <source>A weapon&apos;s level is Might if it is heavy, and else Deftness. Its bonus is your Duellist, unless it names another characteristic or skill. A heavy weapon adds one step to a wound.</source>
        <translation>Le niveau d’une arme est la Puissance si elle est lourde, sinon l’Adresse. Son bonus est votre Duelliste, sauf si elle nomme une autre caractéristique ou compétence. Une arme lourde ajoute un cran à la blessure.</translation>
    </message>
    <message>
        <source>A wedding party that is short of one witness, and of the groom.</source>
        <translation>Une noce à laquelle il manque un témoin, et le marié.</translation>
    </message>
    <message>
        <source>A well-balanced blade for one hand.</source>
        <translation>Une lame bien équilibrée, à une main.</translation>
    </message>
    <message>
        <source>A wide-mouthed gun that fires once, and hard.</source>
        <translation>Une arme à large gueule, qui tire une fois, mais fort.</translation>
    </message>
    <message>
        <source>A workbook’s cell holds at most {limit} characters.</source>
        <translation>Une cellule de classeur contient au plus {limit} caractères.</translation>
    </message>
    <message>
        <source>ATT</source>
        <translation>ATT</translation>
    </message>
    <message>
        <source>ATT is the chance of each weapon&apos;s best attack. Damage goes from A, the least, to Q.</source>
        <translation>ATT est la chance de la meilleure attaque de chaque arme. Les dégâts vont de A, les plus faibles, à Q.</translation>
    </message>
    <message>
        <source>ATT is the die, plus the skill of the weapon&apos;s family, plus the weapon&apos;s figure. A blow hits if ATT is above DEF. At ATT 0 or less none is struck.</source>
        <translation>L’ATT vaut le dé, plus la compétence de la famille de l’arme, plus la valeur de l’arme. Le coup porte si l’ATT dépasse la DEF. À 0 ou moins en ATT, aucun coup n’est donné.</translation>
    </message>
    <message>
        <source>ATT less DEF, without a move&apos;s bonus.</source>
        <translation>ATT moins DEF, sans le bonus d’un coup spécial.</translation>
    </message>
    <message>
        <source>ATT lost by a shooter in melee</source>
        <translation>ATT perdue par un tireur en mêlée</translation>
    </message>
    <message>
        <source>ATT lost for each missing point of Strength</source>
        <translation>ATT perdue par point de Force manquant</translation>
    </message>
    <message>
        <source>ATT {att} beats DEF {defence} by {margin}. The wider that margin, the worse the wound.</source>
        <translation>L’ATT {att} dépasse la DEF {defence} de {margin}. Plus cette marge est grande, plus la blessure est grave.</translation>
    </message>
    <message>
        <source>ATT {att} is above DEF {defence}, but this attack needed more.</source>
        <translation>L’ATT {att} dépasse la DEF {defence}, mais cette attaque demandait plus.</translation>
    </message>
    <message>
        <source>ATT {level}</source>
        <translation>ATT {level}</translation>
    </message>
    <message>
        <source>Abdomen</source>
        <translation>Abdomen</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Capacités</translation>
    </message>
    <message>
        <source>Abilities and effects</source>
        <translation>Capacités et effets</translation>
    </message>
    <message>
        <source>About Passe d&apos;armes</source>
        <translation>À propos de Passe d’armes</translation>
    </message>
    <message>
        <source>Above their DEF, you hit</source>
        <translation>Au-dessus de sa DEF, vous touchez</translation>
    </message>
    <message>
        <source>Absorbed</source>
        <translation>Absorbés</translation>
    </message>
    <message>
        <source>Acrobatics</source>
        <translation>Acrobatie</translation>
    </message>
    <message>
        <source>Acting first</source>
        <translation>Agir en premier</translation>
    </message>
    <message>
        <source>Acting first; locks and shadows</source>
        <translation>Agir en premier&#xa0;; les serrures et l’ombre</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Action points</source>
        <translation>Points d’action</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Actions</translation>
    </message>
    <message>
        <source>Acts once a turn, and once is enough. Takes a long time to notice that he is hurt.</source>
        <translation>N’agit qu’une fois par tour, et cela suffit. Met longtemps à remarquer qu’il est blessé.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add a characteristic</source>
        <translation>Ajouter une caractéristique</translation>
    </message>
    <message>
        <source>Add a game</source>
        <translation>Ajouter un jeu</translation>
    </message>
    <message>
        <source>Add a game…</source>
        <translation>Ajouter un jeu…</translation>
    </message>
    <message>
        <source>Add a group</source>
        <translation>Ajouter un groupement</translation>
    </message>
    <message>
        <source>Add a meeting</source>
        <translation>Ajouter une rencontre</translation>
    </message>
    <message>
        <source>Add a page or an encounter</source>
        <translation>Ajouter une page ou une rencontre</translation>
    </message>
    <message>
        <source>Add a ready effect</source>
        <translation>Ajouter un effet tout prêt</translation>
    </message>
    <message>
        <source>Add a scar</source>
        <translation>Ajouter une cicatrice</translation>
    </message>
    <message>
        <source>Add a shield</source>
        <translation>Ajouter un bouclier</translation>
    </message>
    <message>
        <source>Add a skill</source>
        <translation>Ajouter une compétence</translation>
    </message>
    <message>
        <source>Add a spell</source>
        <translation>Ajouter un sort</translation>
    </message>
    <message>
        <source>Add a weapon</source>
        <translation>Ajouter une arme</translation>
    </message>
    <message>
        <source>Add an item or coins</source>
        <translation>Ajouter un objet ou des pièces</translation>
    </message>
    <message>
        <source>Add armour</source>
        <translation>Ajouter une armure</translation>
    </message>
    <message>
        <source>Add fighters</source>
        <translation>Renforts</translation>
    </message>
    <message>
        <source>Add fighters to two sides to see who is likely to win.</source>
        <translation>Placez des combattants dans deux camps pour savoir qui devrait l’emporter.</translation>
    </message>
    <message>
        <source>Add fighters…</source>
        <translation>Ajouter des combattants…</translation>
    </message>
    <message>
        <source>Add foes from the bestiary.</source>
        <translation>Ajoutez des adversaires depuis le bestiaire.</translation>
    </message>
    <message>
        <source>Add foes here</source>
        <translation>Ajouter des adversaires ici</translation>
    </message>
    <message>
        <source>Add it as coins (Shift+Enter)</source>
        <translation>Ajouter comme pièces (Maj+Entrée)</translation>
    </message>
    <message>
        <source>Add it up</source>
        <translation>Faites les totaux</translation>
    </message>
    <message>
        <source>Add pages and encounters in the order that you will play them.</source>
        <translation>Ajoutez les pages et les rencontres dans l’ordre où vous les jouerez.</translation>
    </message>
    <message>
        <source>Add players, such as Léa, Hugo, Inès</source>
        <translation>Ajouter des prénoms&#xa0;: Léa, Hugo, Inès</translation>
    </message>
    <message>
        <source>Add the characters</source>
        <translation>Ajouter les personnages</translation>
    </message>
    <message>
        <source>Add the skill to each die. Success takes a Secure equal to the difficulty or better, usually {difficulty}. Feat and Speed are poor at {band} or more below it, and remarkable at {band} or more above.</source>
        <translation>Ajoutez la compétence à chaque dé. Pour réussir, Assurer doit égaler ou dépasser la difficulté, {difficulty} d’ordinaire. Prouesse et Rapidité sont médiocres à {band} ou plus en dessous, et remarquables à {band} ou plus au-dessus.</translation>
    </message>
    <message>
        <source>Add to</source>
        <translation>Ajouter à</translation>
    </message>
    <message>
        <source>Add to an evening</source>
        <translation>Ajouter à une soirée</translation>
    </message>
    <message>
        <source>Add your modifiers to a d100, and look the total up on your level&apos;s row: the higher, the better. The die alone decides on a 1 (grade 0) or a 100 (grade 6).</source>
        <translation>Ajoutez vos modificateurs à un d100, et cherchez le total sur la ligne de votre niveau&#xa0;: plus il est haut, mieux c’est. Le dé décide seul sur un 1 (degré 0) ou un 100 (degré 6).</translation>
    </message>
    <message>
        <source>Add {name}</source>
        <translation>Ajouter {name}</translation>
    </message>
    <message>
        <source>Add: 3 torches, 20 gold</source>
        <translation>Ajouter&#xa0;: 3 torches, 20 po</translation>
    </message>
    <message>
        <source>Added to 2d6</source>
        <translation>Ajouté aux 2d6</translation>
    </message>
    <message>
        <source>Added to Defence.</source>
        <translation>S’ajoute à la Défense.</translation>
    </message>
    <message>
        <source>Added to dirty tricks. With any of it, knocking out gets +10, and is better aimed.</source>
        <translation>S’ajoute aux coups bas. Dès le premier point, assommer reçoit +10, et le coup est mieux placé.</translation>
    </message>
    <message>
        <source>Added to the chance of this option, in per cent.</source>
        <translation>S’ajoute à la chance de cette option, en pourcentage.</translation>
    </message>
    <message>
        <source>Added to the d100 of a blow</source>
        <translation>S’ajoute au d100 d’un coup</translation>
    </message>
    <message>
        <source>Added to the d100 of an attack.</source>
        <translation>S’ajoute au d100 d’une attaque.</translation>
    </message>
    <message>
        <source>Added to the number that its bearer must roll under.</source>
        <translation>S’ajoute au seuil de son porteur.</translation>
    </message>
    <message>
        <source>Added to the number to roll under, for this kind of attack.</source>
        <translation>S’ajoute au seuil, pour ce genre d’attaque.</translation>
    </message>
    <message>
        <source>Added to this skill, in per cent.</source>
        <translation>S’ajoute à cette compétence, en pourcentage.</translation>
    </message>
    <message>
        <source>Added: {what}</source>
        <translation>En plus&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Adding nothing</source>
        <translation>Sans effet</translation>
    </message>
    <message>
        <source>Adds one step to a wound.</source>
        <translation>Ajoute un cran à la blessure.</translation>
    </message>
    <message>
        <source>Adds to ATT with clubs, maces and bare hands.</source>
        <translation>S’ajoute à l’ATT avec les gourdins, les masses et à mains nues.</translation>
    </message>
    <message>
        <source>Adds to ATT with daggers, axes and swords.</source>
        <translation>S’ajoute à l’ATT avec les dagues, les haches et les épées.</translation>
    </message>
    <message>
        <source>Adds to ATT with spears and other piercing weapons.</source>
        <translation>S’ajoute à l’ATT avec les lances et les autres pointes.</translation>
    </message>
    <message>
        <source>Adds to ATT with whips.</source>
        <translation>S’ajoute à l’ATT avec les fouets.</translation>
    </message>
    <message>
        <source>Adds to DEF when dodging, which heavy armour hinders.</source>
        <translation>S’ajoute à la DEF en esquive, que gêne une armure lourde.</translation>
    </message>
    <message>
        <source>Adds to DEF when parrying, with the better of weapon and shield.</source>
        <translation>S’ajoute à la DEF en parade, avec le meilleur de l’arme et du bouclier.</translation>
    </message>
    <message>
        <source>Adds to PREC, the ATT of a shot, with a bow.</source>
        <translation>S’ajoute à la PREC, l’ATT d’un tir, avec un arc.</translation>
    </message>
    <message>
        <source>Adds to PREC, the ATT of a shot, with a thrown weapon.</source>
        <translation>S’ajoute à la PREC, l’ATT d’un tir, avec une arme de jet.</translation>
    </message>
    <message>
        <source>Adopt</source>
        <comment>plan</comment>
        <translation>Adopter</translation>
    </message>
    <message>
        <source>Adopt the best plan</source>
        <translation>Adopter le meilleur plan</translation>
    </message>
    <message>
        <source>Adopt the limits</source>
        <translation>Adopter les limites</translation>
    </message>
    <message>
        <source>Adopt the limits for a new hero</source>
        <translation>Adopter les limites de création</translation>
    </message>
    <message>
        <source>After 8 hours of travel or an hour of fighting.</source>
        <translation>Après 8 heures de route ou une heure de combat.</translation>
    </message>
    <message>
        <source>After a brawl, wounds go back only to the sheets that you tick.</source>
        <translation>Après une bagarre, les blessures ne sont reportées que sur les fiches que vous cochez.</translation>
    </message>
    <message>
        <source>After the fight</source>
        <translation>Après le combat</translation>
    </message>
    <message>
        <source>After-effect</source>
        <translation>Séquelle</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Ensuite</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Against a magician, roll under twice your Magic less theirs. Against anyone else, roll under Magic + 4. Against someone who does not defend, roll under three times Magic, if that is more. The mana is spent, hit or miss.</source>
        <translation>Contre un magicien, faites moins que deux fois votre Magie moins la sienne. Contre tout autre, faites moins que Magie + 4. Contre qui ne se défend pas, faites moins que trois fois votre Magie, si c’est plus. Les PdM sont dépensés dans tous les cas.</translation>
    </message>
    <message>
        <source>Against a weapon that can&apos;t be parried, a parry has DEF 0.</source>
        <translation>Contre une arme imparable, une parade a une DEF de 0.</translation>
    </message>
    <message>
        <source>Against shots</source>
        <translation>Contre les tirs</translation>
    </message>
    <message>
        <source>Against someone who does not defend, the attacker&apos;s Combat or Magic counts three times.</source>
        <translation>Contre quelqu’un qui ne se défend pas, le Combat ou la Magie de l’attaquant compte triple.</translation>
    </message>
    <message>
        <source>Against someone who does not or cannot defend, roll under three times Combat, with no difference added.</source>
        <translation>Contre quelqu’un qui ne veut ou ne peut pas se défendre, faites moins que trois fois le Combat, sans ajouter de différence.</translation>
    </message>
    <message>
        <source>Against the tag</source>
        <translation>Contre l’étiquette</translation>
    </message>
    <message>
        <source>Against {foe}, {share} of the bouts never end, and those are not wins.</source>
        <translation>Contre {foe}, {share} des assauts ne finissent jamais, et ce ne sont pas des victoires.</translation>
    </message>
    <message>
        <source>Against {name}</source>
        <translation>Contre {name}</translation>
    </message>
    <message>
        <source>Against {name}&apos;s attack: {defences}.</source>
        <translation>Contre l’attaque de {name}&#xa0;: {defences}.</translation>
    </message>
    <message>
        <source>Aggressive</source>
        <translation>Agressive</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Agilité</translation>
    </message>
    <message>
        <source>Aim and fire from afar, and draw the dagger once they reach you.</source>
        <translation>Visez et tirez de loin, puis sortez la dague quand on vous rattrape.</translation>
    </message>
    <message>
        <source>Aim at</source>
        <translation>Viser</translation>
    </message>
    <message>
        <source>Aimed shot</source>
        <translation>Tir visé</translation>
    </message>
    <message>
        <source>All</source>
        <comment>selection</comment>
        <translation>Tout</translation>
    </message>
    <message>
        <source>All against the first attack.</source>
        <translation>Toutes contre la première attaque.</translation>
    </message>
    <message>
        <source>All attack, with a claymore and no thought of defence. Finish him quickly: he is deadliest half dead.</source>
        <translation>Tout à l’attaque, claymore en main, sans souci de se garder. Achevez-le vite&#xa0;: il est pire à demi mort.</translation>
    </message>
    <message>
        <source>All characters</source>
        <translation>Tous les personnages</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>All flee</source>
        <translation>Tous s’enfuient</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>All of this evening’s fights have been played.</source>
        <translation>Tous les combats de cette soirée ont été joués.</translation>
    </message>
    <message>
        <source>All surrender</source>
        <translation>Tous se rendent</translation>
    </message>
    <message>
        <source>All that follows from the four capacities.</source>
        <translation>Tout ce qui découle des quatre capacités.</translation>
    </message>
    <message>
        <source>All that you tick must be true, or the effect does nothing just then.</source>
        <translation>Tout ce qui est coché doit être vrai, sinon l’effet ne fait rien à ce moment-là.</translation>
    </message>
    <message>
        <source>All the house rules are back to their defaults.</source>
        <translation>Toutes les règles maison ont repris leur valeur par défaut.</translation>
    </message>
    <message>
        <source>All their figures</source>
        <translation>Tous leurs chiffres</translation>
    </message>
    <message numerus="yes">
        <source>All three scores lose 1 for every %n level(s) lost.</source>
        <translation>
            <numerusform>Les trois scores perdent 1 pour %n niveau perdu.</numerusform>
            <numerusform>Les trois scores perdent 1 tous les %n niveaux perdus.</numerusform>
        </translation>
    </message>
    <message>
        <source>All three scores lose the weapon&apos;s reach.</source>
        <translation>Les trois scores perdent l’allonge de l’arme.</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Almost always succeeds at an ordinary task.</source>
        <translation>Réussit presque toujours une tâche ordinaire.</translation>
    </message>
    <message>
        <source>Almost never succeeds at an ordinary task.</source>
        <translation>Ne réussit presque jamais une tâche ordinaire.</translation>
    </message>
    <message>
        <source>Always strikes last and hardly defends itself. It takes a great deal of hacking, and its fists ignore armour.</source>
        <translation>Frappe toujours le dernier et se défend à peine. Il faut longtemps le tailler, et ses poings ignorent l’armure.</translation>
    </message>
    <message>
        <source>Always takes the attack that promises most damage.</source>
        <translation>Choisit toujours l’attaque qui promet le plus de dégâts.</translation>
    </message>
    <message>
        <source>Alweg raider</source>
        <translation>Pillard alweg</translation>
    </message>
    <message>
        <source>Ambush on the spice road</source>
        <translation>Embuscade sur la route des épices</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>An animal or a monster is a creature. It has no base, no modifier and no limit: each skill is the figure on its sheet. It fights with natural weapons, and rides nothing.</source>
        <translation>Un animal ou un monstre est une créature. Elle n’a ni base, ni modificateur, ni limite&#xa0;: chaque compétence vaut le chiffre de sa fiche. Elle se bat avec ses armes naturelles et n’a pas de monture.</translation>
    </message>
    <message>
        <source>An armour of 1/5+1 first absorbs 1, then a fifth of the rest, rounded down: 10 damage becomes 8.</source>
        <translation>Une armure de 1/5+1 absorbe d’abord 1, puis un cinquième du reste, arrondi à l’inférieur&#xa0;: 10 dégâts deviennent 8.</translation>
    </message>
    <message>
        <source>An attack and a defence in the same turn.</source>
        <translation>Une attaque et une défense dans le même tour.</translation>
    </message>
    <message>
        <source>An attack is an opposed roll against the target&apos;s Defence. If you win, deal the weapon&apos;s damage, less the armour.</source>
        <translation>Une attaque est un jet en contre face à la Défense de la cible. Si vous l’emportez, infligez les dégâts de l’arme, moins l’armure.</translation>
    </message>
    <message>
        <source>An attack on a fast-moving target has {modifier}.</source>
        <translation>Une attaque contre une cible en mouvement rapide est à {modifier}.</translation>
    </message>
    <message>
        <source>An attack spell, against a magician or anyone else.</source>
        <translation>Un sort d’attaque, contre un magicien ou non.</translation>
    </message>
    <message>
        <source>An early, light blow: more initiative, less damage, and you choose where it lands.</source>
        <translation>Un coup vif et léger&#xa0;: plus d’initiative, moins de dégâts, et vous choisissez où il porte.</translation>
    </message>
    <message>
        <source>An effect&apos;s ATT and DEF are points of percentage, and its damage is added before armour. A blow&apos;s margin is its chance, less its roll, plus 1. With two weapons, each blow has the effects of its own.</source>
        <translation>L’ATT et la DEF d’un effet sont des points de pourcentage, et ses dégâts s’ajoutent avant l’armure. La marge d’un coup est sa chance, moins son jet, plus 1. À deux armes, chaque coup n’a que les effets de la sienne.</translation>
    </message>
    <message numerus="yes">
        <source>An encounter of %n fighter(s)</source>
        <translation>
            <numerusform>Une rencontre à %n combattant</numerusform>
            <numerusform>Une rencontre à %n combattants</numerusform>
        </translation>
    </message>
    <message>
        <source>An evening holds at most {limit} pages and encounters.</source>
        <translation>Une soirée compte au plus {limit} pages et rencontres.</translation>
    </message>
    <message>
        <source>An example: {round}</source>
        <translation>Un exemple&#xa0;: {round}</translation>
    </message>
    <message>
        <source>An expert shot, whose arrows are poisoned. Melts into the trees when badly hurt.</source>
        <translation>Une tireuse experte, aux flèches empoisonnées. Se fond dans les bois quand elle est gravement blessée.</translation>
    </message>
    <message>
        <source>An eye, a nose, a thumb…</source>
        <translation>Un œil, un nez, un pouce…</translation>
    </message>
    <message>
        <source>An hour</source>
        <translation>Une heure</translation>
    </message>
    <message>
        <source>An hour a day</source>
        <translation>Une heure par jour</translation>
    </message>
    <message>
        <source>An hour of smoky light.</source>
        <translation>Une heure de lumière fumeuse.</translation>
    </message>
    <message>
        <source>An import may weigh at most 1 GB.</source>
        <translation>Un import pèse au plus 1 Go.</translation>
    </message>
    <message>
        <source>An intermediate adds {intermediate}% to the weapon&apos;s damage, rounded up, and a critical {critical}%. Armour then takes its share, down to 0. Fists deal {fists}.</source>
        <translation>Une réussite intermédiaire ajoute {intermediate}&#xa0;% aux dégâts de l’arme, arrondis au supérieur, et une critique {critical}&#xa0;%. L’armure en retire ensuite sa part, jusqu’à 0. Les poings infligent {fists}.</translation>
    </message>
    <message>
        <source>An iron head on a short haft, made to crush.</source>
        <translation>Une tête de fer sur un manche court, faite pour écraser.</translation>
    </message>
    <message>
        <source>An item</source>
        <translation>Un objet</translation>
    </message>
    <message>
        <source>An object has more than {limit} keys.</source>
        <translation>Un objet a plus de {limit} clés.</translation>
    </message>
    <message>
        <source>An open cap of iron.</source>
        <translation>Une calotte de fer, ouverte.</translation>
    </message>
    <message>
        <source>An opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>An option&apos;s chance is its skill, the weapon&apos;s bonus and the figure in this table.</source>
        <translation>La chance d’une option est la somme de sa compétence, du bonus de l’arme et du modificateur de cette table.</translation>
    </message>
    <message>
        <source>An outcast with a short sword and little to lose. Dangerous three to one.</source>
        <translation>Un paria armé d’une épée courte, qui n’a guère à perdre. Dangereux à trois contre un.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <comment>emblem</comment>
        <translation>Ancre</translation>
    </message>
    <message numerus="yes">
        <source>And %n more: ask the GM.</source>
        <translation>
            <numerusform>Et %n autre&#xa0;: demandez au MJ.</numerusform>
            <numerusform>Et %n autres&#xa0;: demandez au MJ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>Animal</translation>
    </message>
    <message>
        <source>Animal handling</source>
        <translation>Dressage</translation>
    </message>
    <message>
        <source>Another copy was written over the file while it was open.</source>
        <translation>Une autre copie a écrasé le fichier pendant qu’il était ouvert.</translation>
    </message>
    <message>
        <source>Another fighter</source>
        <translation>Un autre combattant</translation>
    </message>
    <message>
        <source>Another fighter is already called {name}.</source>
        <translation>Un autre combattant s’appelle déjà {name}.</translation>
    </message>
    <message>
        <source>Another file of this import has the same name.</source>
        <translation>Un autre fichier de cet import porte le même nom.</translation>
    </message>
    <message>
        <source>Another length…</source>
        <translation>Autre durée…</translation>
    </message>
    <message>
        <source>Another program changed this campaign. What you see is up to date.</source>
        <translation>Un autre programme a modifié cette campagne. L’affichage est à jour.</translation>
    </message>
    <message>
        <source>Another program has just changed this. Its version is now shown, and your change was not saved.</source>
        <translation>Un autre programme vient de modifier ceci. Sa version est maintenant affichée, et votre modification n’a pas été enregistrée.</translation>
    </message>
    <message>
        <source>Another program is holding this file. Close it there, then open it again here.</source>
        <translation>Un autre programme retient ce fichier. Fermez-le dans ce programme, puis rouvrez-le ici.</translation>
    </message>
    <message>
        <source>Another program is using this campaign. Nothing was changed; try again in a moment.</source>
        <translation>Un autre programme utilise cette campagne. Rien n’a été modifié&#xa0;; réessayez dans un instant.</translation>
    </message>
    <message>
        <source>Another skill</source>
        <translation>Autre compétence</translation>
    </message>
    <message>
        <source>Another skill…</source>
        <translation>Autre compétence…</translation>
    </message>
    <message>
        <source>Another target</source>
        <translation>Une autre cible</translation>
    </message>
    <message>
        <source>Another version is held by: {names}</source>
        <translation>Une autre version équipe {names}</translation>
    </message>
    <message>
        <source>Answer a choice, such as push or keep; on the number pad, + and the point</source>
        <translation>Répondre à un choix, comme relancer ou garder&#xa0;; au pavé numérique, + et le point</translation>
    </message>
    <message>
        <source>Answer the next wave</source>
        <translation>Répondre à la prochaine vague</translation>
    </message>
    <message>
        <source>Antidote</source>
        <translation>Antidote</translation>
    </message>
    <message>
        <source>Any blow at all</source>
        <translation>Le moindre coup</translation>
    </message>
    <message>
        <source>Anyone may try a move in a melee attack. It succeeds if the blow hits by a wide enough margin.</source>
        <translation>Chacun peut tenter un coup spécial en mêlée. Il réussit si le coup porte avec une marge suffisante.</translation>
    </message>
    <message>
        <source>Anyone who comes close</source>
        <translation>Quiconque s’approche</translation>
    </message>
    <message>
        <source>Anything easier succeeds without a roll.</source>
        <translation>Tout ce qui est plus facile réussit sans jet.</translation>
    </message>
    <message>
        <source>Anything else, in your own words</source>
        <translation>Tout le reste, en toutes lettres</translation>
    </message>
    <message>
        <source>Anything else: a favour, a sealed letter…</source>
        <translation>Autre chose&#xa0;: une faveur, une lettre scellée…</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Approve them all</source>
        <translation>Tout valider</translation>
    </message>
    <message>
        <source>Approve this hero</source>
        <translation>Valider ce personnage</translation>
    </message>
    <message>
        <source>Approve {name}</source>
        <translation>Valider {name}</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Validé</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Archer</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Bras</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armure</translation>
    </message>
    <message>
        <source>Armour absorbs none of its damage.</source>
        <translation>L’armure n’absorbe rien de ses dégâts.</translation>
    </message>
    <message>
        <source>Armour and helmets hamper some skills. As an option, armour has five values: head, torso, abdomen, arms and legs.</source>
        <translation>Armures et casques gênent certaines compétences. En option, une armure a cinq valeurs&#xa0;: tête, torse, abdomen, bras et jambes.</translation>
    </message>
    <message>
        <source>Armour and shields count against spells</source>
        <translation>Armures et boucliers comptent contre les sorts</translation>
    </message>
    <message>
        <source>Armour and shields lower the attacker&apos;s number. Bare hands have damage {damage}.</source>
        <translation>Armures et boucliers abaissent le seuil de l’attaquant. À mains nues, les dégâts sont de {damage}.</translation>
    </message>
    <message>
        <source>Armour has five values: head, torso, abdomen, arms and legs.</source>
        <translation>Une armure a cinq valeurs&#xa0;: tête, torse, abdomen, bras et jambes.</translation>
    </message>
    <message>
        <source>Armour is subtracted from damage, down to 0.</source>
        <translation>L’armure se retranche des dégâts, jusqu’à 0.</translation>
    </message>
    <message>
        <source>Armour {protection}</source>
        <translation>Armure {protection}</translation>
    </message>
    <message>
        <source>Armour, and melee</source>
        <translation>Les armures et la mêlée</translation>
    </message>
    <message>
        <source>Armoured foes; mending things</source>
        <translation>Les adversaires en armure&#xa0;; les réparations</translation>
    </message>
    <message>
        <source>Armoured sergeant</source>
        <translation>Sergent en armure</translation>
    </message>
    <message>
        <source>Armours</source>
        <translation>Armures</translation>
    </message>
    <message>
        <source>Arms</source>
        <comment>limbs</comment>
        <translation>Bras</translation>
    </message>
    <message>
        <source>As a special skill</source>
        <translation>Comme compétence spéciale</translation>
    </message>
    <message>
        <source>As declared</source>
        <translation>Selon les déclarations</translation>
    </message>
    <message>
        <source>As long as a forearm, and crushed by one blow. Its venom matters only where armour is thin.</source>
        <translation>Long comme l’avant-bras, un seul coup l’écrase. Son venin ne compte que là où l’armure est mince.</translation>
    </message>
    <message>
        <source>As the GM says</source>
        <translation>Au choix du MJ</translation>
    </message>
    <message>
        <source>Ask each time</source>
        <translation>Demander à chaque fois</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>Endormi</translation>
    </message>
    <message>
        <source>Asleep or held fast: neither acts nor defends.</source>
        <translation>Dort ou ne peut plus bouger&#xa0;: ni action ni défense.</translation>
    </message>
    <message>
        <source>Asleep, or frozen with fear. It still defends itself.</source>
        <translation>Le sommeil, ou la peur qui fige. La défense reste possible.</translation>
    </message>
    <message>
        <source>Assassin</source>
        <translation>Assassin</translation>
    </message>
    <message>
        <source>At 0 a fighter is out.</source>
        <translation>À 0, le combattant est hors de combat.</translation>
    </message>
    <message>
        <source>At 0 health a fighter takes no more part.</source>
        <translation>À 0 en santé, un combattant ne participe plus.</translation>
    </message>
    <message numerus="yes">
        <source>At 0 health you are out. A wound level is Health / {levels}, rounded up, and a day&apos;s rest heals %n level(s).</source>
        <translation>
            <numerusform>À 0 de santé, vous êtes hors de combat. Un niveau de blessure vaut Santé / {levels}, arrondi au-dessus, et un jour de repos guérit %n niveau.</numerusform>
            <numerusform>À 0 de santé, vous êtes hors de combat. Un niveau de blessure vaut Santé / {levels}, arrondi au-dessus, et un jour de repos guérit %n niveaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>At 0 health, a fighter is dead.</source>
        <translation>À 0 point de vie, un combattant est mort.</translation>
    </message>
    <message>
        <source>At 0, wounds give no penalty.</source>
        <translation>À 0, les blessures ne donnent aucun malus.</translation>
    </message>
    <message>
        <source>At INIT 0 or less its special is cancelled, and any action but an attack fails.</source>
        <translation>À 0 ou moins en INIT, sa compétence spéciale est annulée, et toute action autre qu’une attaque échoue.</translation>
    </message>
    <message>
        <source>At creation, {capacity} must be from 2 to 15.</source>
        <translation>À la création, {capacity} doit aller de 2 à 15.</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Au moins</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>At rank 0</source>
        <translation>Au rang 0</translation>
    </message>
    <message>
        <source>At rank {rank}: {effect}</source>
        <translation>Au rang {rank}&#xa0;: {effect}</translation>
    </message>
    <message>
        <source>At the GM’s word</source>
        <translation>Au signal du MJ</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>En jeu</translation>
    </message>
    <message>
        <source>At {value}: {changes}.</source>
        <translation>À {value}&#xa0;: {changes}.</translation>
    </message>
    <message>
        <source>Athletics</source>
        <translation>Athlétisme</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Attack \ defence</source>
        <translation>Attaque \ défense</translation>
    </message>
    <message>
        <source>Attack and defence</source>
        <translation>Attaque et défense</translation>
    </message>
    <message>
        <source>Attack and defend in one turn, as your god allows.</source>
        <translation>Attaquez et défendez dans le même tour, comme votre dieu le permet.</translation>
    </message>
    <message>
        <source>Attack level</source>
        <translation>Niv. attaque</translation>
    </message>
    <message>
        <source>Attack lost last turn</source>
        <translation>Attaque perdue au tour précédent</translation>
    </message>
    <message>
        <source>Attack on a fast-moving target</source>
        <translation>Attaque contre une cible en mouvement</translation>
    </message>
    <message>
        <source>Attack only once</source>
        <translation>N’attaquer qu’une fois</translation>
    </message>
    <message>
        <source>Attack plainly: the shield gives you a parry at every turn.</source>
        <translation>Attaquez simplement&#xa0;: le bouclier vous donne une parade à chaque tour.</translation>
    </message>
    <message>
        <source>Attack quickly: your god strikes twice, where armour is thin.</source>
        <translation>Attaquez vite&#xa0;: votre dieu frappe deux fois, au défaut de l’armure.</translation>
    </message>
    <message>
        <source>Attack twice a turn, and have the last word too.</source>
        <translation>Attaquez deux fois par tour, et ayez aussi le dernier mot.</translation>
    </message>
    <message>
        <source>Attack: up to {cap} (half of {skill} {level})</source>
        <translation>Attaque&#xa0;: jusqu’à {cap} (moitié de {skill} {level})</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>Attacks at {ladder}.</source>
        <translation>Attaques en {ladder}.</translation>
    </message>
    <message>
        <source>Attacks whoever attacked it, aims its shots and spares its powers.</source>
        <translation>Attaque qui l’attaque, ajuste ses tirs et ménage ses pouvoirs.</translation>
    </message>
    <message>
        <source>Attacks whoever attacked it, and keeps half its mana.</source>
        <translation>Attaque qui l’attaque, et garde la moitié de ses points de magie.</translation>
    </message>
    <message>
        <source>Attacks whoever attacked it.</source>
        <translation>Attaque qui l’attaque.</translation>
    </message>
    <message>
        <source>Attacks {targets}</source>
        <translation>Attaque {targets}</translation>
    </message>
    <message>
        <source>Average the values that the GM calls for, rounding down, and add the difficulty: that is your target on a d100. The tenth is the mean / 10, rounded up.</source>
        <translation>Faites la moyenne des valeurs que demande le MJ, arrondie à l’inférieur, et ajoutez la difficulté&#xa0;: c’est votre seuil au d100. Le dixième est la moyenne / 10, arrondie au supérieur.</translation>
    </message>
    <message>
        <source>Avoid the after-effect</source>
        <translation>Éviter la séquelle</translation>
    </message>
    <message>
        <source>Avoids a blow or a shot, and makes you harder to hit.</source>
        <translation>Évite un coup ou un tir, et vous rend plus difficile à toucher.</translation>
    </message>
    <message>
        <source>Award points</source>
        <translation>Accorder des points</translation>
    </message>
    <message>
        <source>Award points…</source>
        <translation>Accorder des points…</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Récompenses</translation>
    </message>
    <message>
        <source>Axe</source>
        <translation>Hache</translation>
    </message>
    <message>
        <source>Axe</source>
        <comment>emblem</comment>
        <translation>Hache</translation>
    </message>
    <message>
        <source>Axe-bearer</source>
        <translation>Porteuse de hache</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>manual</comment>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Back to before the first die.</source>
        <translation>Retour avant le premier dé.</translation>
    </message>
    <message>
        <source>Back to my hero</source>
        <translation>Revenir à mon héros</translation>
    </message>
    <message>
        <source>Back to the wall</source>
        <translation>Dos au mur</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Sauvegarder maintenant</translation>
    </message>
    <message>
        <source>Backing up the campaign…</source>
        <translation>Sauvegarde de la campagne…</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>Backstab</source>
        <translation>Attaque en traître</translation>
    </message>
    <message>
        <source>Backup restored</source>
        <translation>Sauvegarde restaurée</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Backups are made on opening, closing and upgrading, and in play. Old ones are thinned out.</source>
        <translation>Une sauvegarde est faite à l’ouverture, à la fermeture, en cours de partie et avant une mise à niveau. Les anciennes sont peu à peu espacées.</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Sauvegardes…</translation>
    </message>
    <message>
        <source>Bad at</source>
        <translation>Points faibles</translation>
    </message>
    <message>
        <source>Bad at:</source>
        <translation>Points faibles&#xa0;:</translation>
    </message>
    <message>
        <source>Baf, goddess of war, asking whether anyone has seen her hammer.</source>
        <translation>Baf, déesse de la guerre, qui demande si quelqu’un a vu son marteau.</translation>
    </message>
    <message>
        <source>Balance and speed. Half of Defence and of Initiative.</source>
        <translation>Équilibre et vitesse. La moitié de la Défense et de l’Initiative.</translation>
    </message>
    <message>
        <source>Bandages</source>
        <translation>Bandages</translation>
    </message>
    <message>
        <source>Bandit</source>
        <translation>Bandit</translation>
    </message>
    <message>
        <source>Bandits</source>
        <translation>Bandits</translation>
    </message>
    <message>
        <source>Bandits on their first day, reading their threats from a card.</source>
        <translation>Des bandits dont c’est le premier jour, et qui lisent leurs menaces sur un papier.</translation>
    </message>
    <message>
        <source>Bare hands</source>
        <translation>Mains nues</translation>
    </message>
    <message>
        <source>Bare hands bear no effect: give the character an ability, or a weapon of its own.</source>
        <translation>Les mains nues ne portent aucun effet&#xa0;: donnez au personnage une capacité, ou une arme à lui.</translation>
    </message>
    <message>
        <source>Bark</source>
        <translation>Écorce</translation>
    </message>
    <message>
        <source>Barrow king</source>
        <translation>Roi des tertres</translation>
    </message>
    <message>
        <source>Barrow wraith</source>
        <translation>Spectre des tertres</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Base health</source>
        <translation>Santé de base</translation>
    </message>
    <message>
        <source>Base is for a duel with a magician. Against anyone else, roll under Magic + 4.</source>
        <translation>La base sert contre un magicien. Contre tout autre, faites moins que Magie + 4. PdM&#xa0;: le coût en points de magie.</translation>
    </message>
    <message>
        <source>Base of the other skills</source>
        <translation>Base des autres compétences</translation>
    </message>
    <message>
        <source>Base: take the defender&apos;s figure and protection from it, then roll 4d6 under what is left.</source>
        <translation>Base&#xa0;: retirez-en la valeur et la protection du défenseur, puis faites moins que le reste avec 4d6.</translation>
    </message>
    <message>
        <source>Bastard sword</source>
        <translation>Épée bâtarde</translation>
    </message>
    <message>
        <source>Batranoban blade</source>
        <translation>Lame batranobane</translation>
    </message>
    <message>
        <source>Batranoban poisoner</source>
        <translation>Empoisonneur batranoban</translation>
    </message>
    <message>
        <source>Battle axe</source>
        <translation>Hache de combat</translation>
    </message>
    <message>
        <source>Beak</source>
        <translation>Bec</translation>
    </message>
    <message>
        <source>Bearers of god-weapons: choose an option against your opponent&apos;s, and roll under on a d100.</source>
        <translation>Des porteurs d’Armes-Dieux&#xa0;: opposez votre option à celle de l’adversaire, et lancez un d100.</translation>
    </message>
    <message>
        <source>Bears the god-weapon Braise, and means to take the heroes’ too. Skilled in every attack, she feints past a good guard.</source>
        <translation>Porte l’Arme-Dieu Braise, et compte prendre celles des héros. Rompue à toutes les attaques, elle feinte les bonnes gardes.</translation>
    </message>
    <message>
        <source>Beast slayer</source>
        <translation>Tueur de bêtes</translation>
    </message>
    <message>
        <source>Beasts</source>
        <translation>Bêtes</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>Avant une restauration</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Avant une mise à niveau</translation>
    </message>
    <message>
        <source>Before is when you opened this page.</source>
        <translation>La comparaison part de l’ouverture de cette page.</translation>
    </message>
    <message>
        <source>Before it must be reloaded; 0 if that takes no time.</source>
        <translation>Avant de devoir recharger&#xa0;; 0 si cela ne prend pas de temps.</translation>
    </message>
    <message>
        <source>Before rolling, each fighter puts INIT, ATT and DEF in order. The best of its three d10 goes to the first, the worst to the last.</source>
        <translation>Avant de lancer, chaque combattant classe INIT, ATT et DEF. Le meilleur de ses trois d10 va au premier, le moins bon au dernier.</translation>
    </message>
    <message>
        <source>Behead</source>
        <translation>Décapitation</translation>
    </message>
    <message>
        <source>Behind the shield</source>
        <translation>Derrière le bouclier</translation>
    </message>
    <message>
        <source>Being knocked out; thinking ahead</source>
        <translation>Les coups sur la tête&#xa0;; prévoir</translation>
    </message>
    <message>
        <source>Being made</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Being outnumbered</source>
        <translation>Le surnombre</translation>
    </message>
    <message>
        <source>Belly</source>
        <translation>Ventre</translation>
    </message>
    <message>
        <source>Belongings</source>
        <translation>Possessions</translation>
    </message>
    <message>
        <source>Belongings in the player’s own words: {text}</source>
        <translation>Possessions en texte libre&#xa0;: {text}</translation>
    </message>
    <message>
        <source>Below 0, the first attack has a 5% chance per point of not happening. If it is lost, the fighter gets +5 initiative next turn.</source>
        <translation>Sous 0, la première attaque a 5&#xa0;% de chances par point de ne pas avoir lieu. Si elle est perdue, le combattant a +5 en initiative au tour suivant.</translation>
    </message>
    <message>
        <source>Below that, the GM says where. The place changes no figure.</source>
        <translation>En dessous, le MJ dit où. L’endroit ne change aucune valeur.</translation>
    </message>
    <message>
        <source>Berserker</source>
        <translation>Berserker</translation>
    </message>
    <message>
        <source>Beside the others</source>
        <translation>À côté des autres</translation>
    </message>
    <message>
        <source>Best as declared.</source>
        <translation>C’est le meilleur choix.</translation>
    </message>
    <message>
        <source>Best as declared: {reason} with {order}.</source>
        <translation>Meilleur choix&#xa0;: {reason} avec {order}.</translation>
    </message>
    <message>
        <source>Best blow: {by} fells {at}, for {damage}.</source>
        <translation>Plus beau coup&#xa0;: {by} abat {at}, pour {damage}.</translation>
    </message>
    <message>
        <source>Best blow: {by} fells {at}.</source>
        <translation>Plus beau coup&#xa0;: {by} abat {at}.</translation>
    </message>
    <message>
        <source>Best blow: {by} hits {at} for {damage}.</source>
        <translation>Plus beau coup&#xa0;: {by} touche {at} pour {damage}.</translation>
    </message>
    <message>
        <source>Best blow: {by} hits {at}.</source>
        <translation>Plus beau coup&#xa0;: {by} touche {at}.</translation>
    </message>
    <message>
        <source>Best next points</source>
        <translation>Meilleurs achats</translation>
    </message>
    <message>
        <source>Best plan</source>
        <translation>Meilleur plan</translation>
    </message>
    <message>
        <source>Best plan: {plan}</source>
        <translation>Meilleur plan&#xa0;: {plan}</translation>
    </message>
    <message>
        <source>Best reply</source>
        <translation>Meilleure réponse</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>Bestiaire</translation>
    </message>
    <message>
        <source>Bilge rat</source>
        <translation>Rat de cale</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>Corbeille</translation>
    </message>
    <message>
        <source>Bind</source>
        <translation>Prise de fer</translation>
    </message>
    <message>
        <source>Bin…</source>
        <translation>Corbeille…</translation>
    </message>
    <message>
        <source>Bird</source>
        <comment>emblem</comment>
        <translation>Oiseau</translation>
    </message>
    <message>
        <source>Bites once and lets the venom work. Climbs back to its web when it has lost a few legs.</source>
        <translation>Mord une fois et laisse agir le venin. Remonte dans sa toile quand elle a perdu quelques pattes.</translation>
    </message>
    <message>
        <source>Bitter, and good against most poisons.</source>
        <translation>Amer, et bon contre la plupart des poisons.</translation>
    </message>
    <message>
        <source>Black knight</source>
        <translation>Chevalier noir</translation>
    </message>
    <message>
        <source>Blade venom</source>
        <translation>Venin de lame</translation>
    </message>
    <message>
        <source>Blades</source>
        <translation>Lames</translation>
    </message>
    <message>
        <source>Blank if the defender is not a magician.</source>
        <translation>Vide si le défenseur n’est pas magicien.</translation>
    </message>
    <message>
        <source>Blank sheets</source>
        <translation>Fiches vierges</translation>
    </message>
    <message>
        <source>Blank the players&apos; screen</source>
        <translation>Masquer l’écran des joueurs</translation>
    </message>
    <message>
        <source>Bleeding</source>
        <translation>Saignement</translation>
    </message>
    <message>
        <source>Blessed</source>
        <translation>Béni</translation>
    </message>
    <message>
        <source>Blessing</source>
        <translation>Bénédiction</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Aveugler</translation>
    </message>
    <message>
        <source>Blind fighting</source>
        <translation>Combat en aveugle</translation>
    </message>
    <message>
        <source>Blinded</source>
        <translation>Aveuglé</translation>
    </message>
    <message>
        <source>Bloodlust, 1st edition, by Croc, G.E. Ranne and Stéphane Bura (Asmodée, 1991), with the errata of Flocons de Sang. The base figures come from the fan module los-brutos/csb-bloodlust-classique, and are not checked against the book.</source>
        <translation>Bloodlust, 1re édition, de Croc, G.E. Ranne et Stéphane Bura (Asmodée, 1991), avec les errata de Flocons de Sang. Les chiffres de base viennent du module amateur los-brutos/csb-bloodlust-classique, et n’ont pas été vérifiés dans le livre.</translation>
    </message>
    <message>
        <source>Blow at {name}</source>
        <translation>Coup sur {name}</translation>
    </message>
    <message>
        <source>Blowing things up</source>
        <translation>Tout faire sauter</translation>
    </message>
    <message>
        <source>Blows at one initiative land together. If its target is already down, an attack picks a new one. A surprised fighter has no option and no defence for the turn.</source>
        <translation>À initiative égale, les coups portent ensemble. Si sa cible est déjà à terre, une attaque en prend une autre. Un combattant surpris n’a ni option ni défense de tout le tour.</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Blunderbuss</source>
        <translation>Tromblon</translation>
    </message>
    <message>
        <source>Blunt</source>
        <translation>Contondants</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Bomb</source>
        <comment>emblem</comment>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Bonus to attack</source>
        <translation>Bonus d’attaque</translation>
    </message>
    <message>
        <source>Bonus to defend</source>
        <translation>Bonus de défense</translation>
    </message>
    <message>
        <source>Bonus to resist a knock-out</source>
        <translation>Bonus pour garder connaissance</translation>
    </message>
    <message>
        <source>Bonus to the next action</source>
        <translation>Bonus à la prochaine action</translation>
    </message>
    <message>
        <source>Book</source>
        <comment>emblem</comment>
        <translation>Livre</translation>
    </message>
    <message>
        <source>Both are optional. Endurance is the mean of Strength and Will, and Initiative that of Intelligence and Dexterity, rounded up. Either may instead be 1d6 + 2, or the mean of that roll and the derived value.</source>
        <translation>Toutes deux sont facultatives. L’Endurance est la moyenne de la Force et de la Volonté, l’Initiative celle de l’Intelligence et de la Dextérité, arrondies au supérieur. Chacune peut aussi valoir 1d6 + 2, ou la moyenne de ce jet et de la valeur déduite.</translation>
    </message>
    <message>
        <source>Both have an initiative of {rank}.</source>
        <translation>Les deux ont une initiative de {rank}.</translation>
    </message>
    <message>
        <source>Both sides test, and the table says who wins. The margin is the target less the roll; equal margins tie.</source>
        <translation>Chacun fait son jet, et le tableau désigne le vainqueur. La marge est le seuil moins le jet&#xa0;; à marges égales, il y a égalité.</translation>
    </message>
    <message>
        <source>Bough</source>
        <translation>Maîtresse branche</translation>
    </message>
    <message>
        <source>Bought</source>
        <translation>Achat</translation>
    </message>
    <message>
        <source>Bought with points</source>
        <translation>Acheté avec les points</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>Arc</translation>
    </message>
    <message>
        <source>Bow</source>
        <comment>emblem</comment>
        <translation>Arc</translation>
    </message>
    <message>
        <source>Bowls its prey over, then poisons it. Climbs back to its web when it has lost a few legs.</source>
        <translation>Renverse sa proie, puis l’empoisonne. Remonte dans sa toile quand elle a perdu quelques pattes.</translation>
    </message>
    <message>
        <source>Bows and thrown weapons. Half of a shot.</source>
        <translation>Arcs et armes de jet. La moitié d’un tir.</translation>
    </message>
    <message>
        <source>Bows, slings, javelins and shooting powers.</source>
        <translation>Arcs, frondes, javelots et pouvoirs de tir.</translation>
    </message>
    <message>
        <source>Box</source>
        <comment>to tick</comment>
        <translation>Case</translation>
    </message>
    <message>
        <source>Brandy</source>
        <translation>Eau-de-vie</translation>
    </message>
    <message>
        <source>Brawl</source>
        <translation>Bagarre</translation>
    </message>
    <message>
        <source>Brawl at the Black Boar</source>
        <translation>Rixe au Sanglier noir</translation>
    </message>
    <message>
        <source>Break free</source>
        <translation>Se dégager</translation>
    </message>
    <message>
        <source>Break off</source>
        <translation>Rompre le combat</translation>
    </message>
    <message>
        <source>Breaking down doors</source>
        <translation>Enfoncer les portes</translation>
    </message>
    <message>
        <source>Breaking off</source>
        <translation>Retraites</translation>
    </message>
    <message>
        <source>Brigand</source>
        <translation>Brigand</translation>
    </message>
    <message>
        <source>Brigandine</source>
        <translation>Brigandine</translation>
    </message>
    <message>
        <source>Bring a fighter back</source>
        <translation>Faire revenir un combattant</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Bring back now</source>
        <translation>Faire revenir maintenant</translation>
    </message>
    <message>
        <source>Bring back {next}</source>
        <translation>Faire revenir {next}</translation>
    </message>
    <message>
        <source>Bring them in</source>
        <translation>Faire entrer</translation>
    </message>
    <message>
        <source>Bringing the campaign’s backups…</source>
        <translation>Récupération des sauvegardes de la campagne…</translation>
    </message>
    <message>
        <source>Bringing the campaign’s pictures…</source>
        <translation>Récupération des images de la campagne…</translation>
    </message>
    <message>
        <source>Brings a great axe down with all his strength. Wounds drive him into a rage, and he never gives ground.</source>
        <translation>Abat sa grande hache de toutes ses forces. Les blessures le mettent en rage, et il ne recule jamais.</translation>
    </message>
    <message>
        <source>Brings on sleep, as far as the GM allows.</source>
        <translation>Apporte le sommeil, dans la mesure où le MJ l’admet.</translation>
    </message>
    <message>
        <source>Brown bear</source>
        <translation>Ours brun</translation>
    </message>
    <message>
        <source>Bruiser</source>
        <translation>Gros bras</translation>
    </message>
    <message>
        <source>Brutal</source>
        <comment>narrow</comment>
        <translation>Brut.</translation>
    </message>
    <message>
        <source>Brutal</source>
        <comment>attack</comment>
        <translation>Brutale</translation>
    </message>
    <message>
        <source>Brutal attack</source>
        <translation>Attaque brutale</translation>
    </message>
    <message>
        <source>Brutal attacks, and the damage letter.</source>
        <translation>Les attaques brutales et la lettre de dégâts.</translation>
    </message>
    <message>
        <source>Brute force. Attacks with heavy weapons.</source>
        <translation>La force brute. Sert à attaquer avec une arme lourde.</translation>
    </message>
    <message>
        <source>Buckler</source>
        <translation>Bocle</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Réalisé avec</translation>
    </message>
    <message>
        <source>Bull mammoth</source>
        <translation>Grand mammouth</translation>
    </message>
    <message>
        <source>Burglar</source>
        <translation>Monte-en-l’air</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>En feu</translation>
    </message>
    <message>
        <source>Burning foes; knowing things</source>
        <translation>Brûler l’ennemi&#xa0;; tout savoir</translation>
    </message>
    <message>
        <source>By Eric Forgeot.</source>
        <translation>Par Eric Forgeot.</translation>
    </message>
    <message>
        <source>By Serpent songe</source>
        <translation>Par Serpent songe</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>À la main</translation>
    </message>
    <message>
        <source>By its headings, this table is for {game}.</source>
        <translation>D’après ses en-têtes, ce tableau est pour {game}.</translation>
    </message>
    <message>
        <source>By keyboard: the arrows move, and Space takes a fighter, then its target.</source>
        <translation>Au clavier&#xa0;: les flèches déplacent, et Espace prend un combattant, puis sa cible.</translation>
    </message>
    <message>
        <source>By the authors of Les Terres Indécises (terresindecises.blogspot.fr).</source>
        <translation>Par les auteurs des Terres Indécises (terresindecises.blogspot.fr).</translation>
    </message>
    <message>
        <source>CAMPAIGN</source>
        <translation>CAMPAGNE</translation>
    </message>
    <message>
        <source>CHARACTER</source>
        <translation>PERSONNAGE</translation>
    </message>
    <message>
        <source>Call a wave</source>
        <translation>Appeler une vague</translation>
    </message>
    <message>
        <source>Came down from the hills with a claymore and no patience.</source>
        <translation>Arrive des collines avec une claymore et aucune patience.</translation>
    </message>
    <message>
        <source>Came down from the snows with an axe that dreams of slaughter.</source>
        <translation>Arrive des neiges avec une hache qui rêve de carnage.</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Chameau</translation>
    </message>
    <message>
        <source>Camp cook</source>
        <translation>Terreur des cuisines</translation>
    </message>
    <message>
        <source>Campaigns ({pattern})</source>
        <translation>Campagnes ({pattern})</translation>
    </message>
    <message>
        <source>Can be declared only</source>
        <translation>Se déclare seulement</translation>
    </message>
    <message>
        <source>Can&apos;t be disarmed or bound.</source>
        <translation>Ni désarmement ni prise de fer ne l’atteignent.</translation>
    </message>
    <message>
        <source>Can&apos;t be parried</source>
        <translation>Imparable</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Can’t decide whom to eat first, so bites everyone. It takes a whole party, and a bucket of water.</source>
        <translation>Ne sait pas qui manger en premier, alors mord tout le monde. Il faut tout un groupe, et un seau d’eau.</translation>
    </message>
    <message>
        <source>Can’t dodge, but its bark is armour and its sap closes every cut. A swinging bough stuns.</source>
        <translation>N’esquive pas, mais son écorce est une armure et sa sève referme les entailles. Ses branches étourdissent.</translation>
    </message>
    <message>
        <source>Capacities</source>
        <translation>Capacités</translation>
    </message>
    <message>
        <source>Captain Braggart</source>
        <translation>Capitaine Fanfaron</translation>
    </message>
    <message>
        <source>Care</source>
        <comment>medical</comment>
        <translation>Soins</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>Prudente</translation>
    </message>
    <message>
        <source>Careful attack</source>
        <translation>Attaque prudente</translation>
    </message>
    <message>
        <source>Carousing</source>
        <translation>Ripaille</translation>
    </message>
    <message>
        <source>Carried by {name}</source>
        <translation>Ce que porte {name}</translation>
    </message>
    <message>
        <source>Carrion crow</source>
        <translation>Corneille charognarde</translation>
    </message>
    <message>
        <source>Carry back to the sheets</source>
        <translation>Reporter sur les fiches</translation>
    </message>
    <message>
        <source>Carry back “{fight}” first: its wounds are not on the sheets yet.</source>
        <translation>Reportez d’abord «&#xa0;{fight}&#xa0;»&#xa0;: ses blessures ne sont pas encore sur les fiches.</translation>
    </message>
    <message>
        <source>Carry back “{fight}” first: some of this was used or lost there.</source>
        <translation>Reportez d’abord «&#xa0;{fight}&#xa0;»&#xa0;: une partie de ceci y a servi ou y a été perdue.</translation>
    </message>
    <message>
        <source>Carry it back first…</source>
        <translation>Reporter d’abord…</translation>
    </message>
    <message>
        <source>Carry it back…</source>
        <translation>Reporter…</translation>
    </message>
    <message>
        <source>Cast a spell</source>
        <translation>Lancer un sort</translation>
    </message>
    <message>
        <source>Cast {spell}</source>
        <translation>Lancer {spell}</translation>
    </message>
    <message>
        <source>Castle</source>
        <comment>emblem</comment>
        <translation>Château</translation>
    </message>
    <message>
        <source>Casts from behind his dead, and his spells spread dread. Flees rather than join his servants.</source>
        <translation>Lance ses sorts derrière ses morts, et sème l’effroi. Fuit plutôt que de rejoindre ses serviteurs.</translation>
    </message>
    <message>
        <source>Casts spells, and resists them</source>
        <translation>Pour lancer les sorts, et y résister</translation>
    </message>
    <message>
        <source>Cat</source>
        <comment>emblem</comment>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Catalogue</translation>
    </message>
    <message>
        <source>Caught off guard, until the next declarations.</source>
        <translation>Ne s’attend à rien, jusqu’aux prochaines déclarations.</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <comment>emblem</comment>
        <translation>Chaudron</translation>
    </message>
    <message>
        <source>Cave bear</source>
        <translation>Ours des cavernes</translation>
    </message>
    <message>
        <source>Chagar</source>
        <translation>Chagar</translation>
    </message>
    <message>
        <source>Champion of Baf</source>
        <translation>Championne de Baf</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Chance</source>
        <comment>of success</comment>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Chance for a point of a characteristic</source>
        <translation>Chance par point de caractéristique</translation>
    </message>
    <message>
        <source>Chance to fall</source>
        <translation>Risque de tomber</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Chances de victoire</translation>
    </message>
    <message>
        <source>Chance to win them all: {chance} {margin}</source>
        <translation>Chances de tout gagner&#xa0;: {chance} {margin}</translation>
    </message>
    <message>
        <source>Chance to win, in the header</source>
        <translation>Chances de victoire dans l’en-tête</translation>
    </message>
    <message>
        <source>Change a condition</source>
        <translation>Changer un état</translation>
    </message>
    <message>
        <source>Change a declaration</source>
        <translation>Changer une déclaration</translation>
    </message>
    <message>
        <source>Change a fighter&apos;s state</source>
        <translation>Changer la situation d’un combattant</translation>
    </message>
    <message>
        <source>Change a house rule</source>
        <translation>Modifier une règle maison</translation>
    </message>
    <message>
        <source>Change a rule to see what it does.</source>
        <translation>Modifiez une règle pour en voir l’effet.</translation>
    </message>
    <message>
        <source>Change health</source>
        <translation>Modifier la santé</translation>
    </message>
    <message>
        <source>Change health…</source>
        <translation>Modifier la santé…</translation>
    </message>
    <message>
        <source>Change morale</source>
        <translation>Changer le moral</translation>
    </message>
    <message>
        <source>Change side</source>
        <translation>Changer de camp</translation>
    </message>
    <message>
        <source>Change strength</source>
        <translation>Changer la puissance</translation>
    </message>
    <message>
        <source>Change tactic</source>
        <translation>Changer de tactique</translation>
    </message>
    <message>
        <source>Change tactic or dice</source>
        <translation>Changer de tactique ou de dés</translation>
    </message>
    <message>
        <source>Change the folder</source>
        <translation>Changer le dossier</translation>
    </message>
    <message>
        <source>Change the opponent</source>
        <translation>Changer d’adversaire</translation>
    </message>
    <message>
        <source>Change the order</source>
        <translation>Changer l’ordre</translation>
    </message>
    <message>
        <source>Change the rest</source>
        <translation>Changer le repos</translation>
    </message>
    <message>
        <source>Change the scene</source>
        <translation>Changer la scène</translation>
    </message>
    <message>
        <source>Change the scene…</source>
        <translation>Changer la scène…</translation>
    </message>
    <message>
        <source>Change the search, or add a new item.</source>
        <translation>Modifiez la recherche, ou ajoutez un élément.</translation>
    </message>
    <message>
        <source>Change the tags</source>
        <translation>Changer les étiquettes</translation>
    </message>
    <message>
        <source>Change the test</source>
        <translation>Modifier le test</translation>
    </message>
    <message>
        <source>Change when a wave comes</source>
        <translation>Changer l’arrivée d’une vague</translation>
    </message>
    <message>
        <source>Change {field}</source>
        <translation>Modifier «&#xa0;{field}&#xa0;»</translation>
    </message>
    <message>
        <source>Changed once finished</source>
        <translation>Modifié après coup</translation>
    </message>
    <message>
        <source>Changed sides: {names}.</source>
        <translation>Changement de camp&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Changed since the first die: {names}.</source>
        <translation>Fiches modifiées depuis le premier dé&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Changed: {what}</source>
        <translation>Modification&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personnage</translation>
    </message>
    <message>
        <source>Character files</source>
        <translation>Fichiers de personnage</translation>
    </message>
    <message>
        <source>Character files ({pattern})</source>
        <translation>Fichiers de personnage ({pattern})</translation>
    </message>
    <message>
        <source>Character sheets</source>
        <translation>Fiches de personnage</translation>
    </message>
    <message>
        <source>Characteristic</source>
        <translation>Caractéristique</translation>
    </message>
    <message>
        <source>Characteristics</source>
        <translation>Caractéristiques</translation>
    </message>
    <message>
        <source>Characteristics and skills</source>
        <translation>Caractéristiques et compétences</translation>
    </message>
    <message>
        <source>Characteristics and skills that are often tested together.</source>
        <translation>Des caractéristiques et compétences souvent testées ensemble.</translation>
    </message>
    <message>
        <source>Characteristics by people</source>
        <translation>Caractéristiques par peuple</translation>
    </message>
    <message>
        <source>Characteristics go from level 1 to level 6. The higher the level, the less you need to roll for each grade.</source>
        <translation>Les caractéristiques vont du niveau 1 au niveau 6. Plus le niveau est haut, moins il faut faire au dé pour chaque degré.</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personnages</translation>
    </message>
    <message>
        <source>Characters and encounters</source>
        <translation>Personnages et rencontres</translation>
    </message>
    <message>
        <source>Characters, encounters, spreadsheets and pages ({pattern})</source>
        <translation>Personnages, rencontres, tableurs et pages ({pattern})</translation>
    </message>
    <message>
        <source>Characters, fights and printed sheets for five French role-playing games.</source>
        <translation>Personnages, combats et fiches imprimées pour cinq jeux de rôle français.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Charges head down, and its tusks leave bleeding gashes. Wounding it only makes it worse.</source>
        <translation>Charge tête baissée, et ses défenses font saigner. Le blesser ne fait que l’enrager.</translation>
    </message>
    <message>
        <source>Charging horn</source>
        <translation>Corne en charge</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Charisme</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Torse</translation>
    </message>
    <message>
        <source>Chief</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Chilling touch</source>
        <translation>Toucher glacial</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Choisir un dossier…</translation>
    </message>
    <message>
        <source>Choose a people ({peoples}) and a class ({classes}). They change no figure.</source>
        <translation>Choisissez un peuple ({peoples}) et une classe ({classes}). Ils ne changent aucune valeur.</translation>
    </message>
    <message>
        <source>Choose a people in the tables. One of your weapons may be a god-weapon: name it.</source>
        <translation>Choisissez un peuple dans la table. L’une de vos armes peut être une Arme-Dieu&#xa0;: nommez-la.</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Choisir une image…</translation>
    </message>
    <message>
        <source>Choose a plan</source>
        <translation>Choisissez un plan</translation>
    </message>
    <message>
        <source>Choose a shield</source>
        <translation>Choisir un bouclier</translation>
    </message>
    <message>
        <source>Choose an armour</source>
        <translation>Choisir une armure</translation>
    </message>
    <message>
        <source>Choose at least one score.</source>
        <translation>Choisissez au moins un score.</translation>
    </message>
    <message>
        <source>Choose before each attack, when there is a choice.</source>
        <translation>Choisir avant chaque attaque, quand il y a un choix à faire.</translation>
    </message>
    <message>
        <source>Choose one to see it.</source>
        <translation>Choisissez-en une pour la voir.</translation>
    </message>
    <message>
        <source>Choose the display</source>
        <translation>Choisir l’écran</translation>
    </message>
    <message>
        <source>Choose the fighters of each side.</source>
        <translation>Choisissez les combattants de chaque camp.</translation>
    </message>
    <message>
        <source>Choose your game, then make the heroes with your players.</source>
        <translation>Choisissez votre jeu, puis créez les héros avec votre table.</translation>
    </message>
    <message>
        <source>Choose your gear</source>
        <translation>Choisissez votre équipement</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Au choix</translation>
    </message>
    <message>
        <source>Circumstances</source>
        <translation>Circonstances</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Classes and peoples</source>
        <translation>Classes et peuples</translation>
    </message>
    <message>
        <source>Classes and peoples carry no figures, and you may invent more. There is no alignment.</source>
        <translation>Classes et peuples ne changent aucune valeur, et vous pouvez en inventer. Il n’y a pas d’alignement.</translation>
    </message>
    <message>
        <source>Claws</source>
        <translation>Griffes</translation>
    </message>
    <message>
        <source>Claymore</source>
        <translation>Claymore</translation>
    </message>
    <message>
        <source>Clean linen, to bind one wound.</source>
        <translation>Du linge propre, de quoi panser une plaie.</translation>
    </message>
    <message>
        <source>Clear a box</source>
        <translation>Décocher une case</translation>
    </message>
    <message>
        <source>Clear the dice</source>
        <translation>Effacer les dés</translation>
    </message>
    <message>
        <source>Click a chip, or type its initial, to put it first. Drag it to any other place.</source>
        <translation>Cliquez sur un jeton, ou tapez son initiale, pour le mettre en premier. Faites-le glisser vers toute autre place.</translation>
    </message>
    <message>
        <source>Click a line to read its rule</source>
        <translation>Cliquez sur une ligne pour lire sa règle</translation>
    </message>
    <message>
        <source>Click a line to use it</source>
        <translation>Cliquez sur une ligne pour l’adopter</translation>
    </message>
    <message>
        <source>Click a line to use it; the star is advised</source>
        <translation>Cliquez sur une ligne pour l’adopter&#xa0;; l’étoile marque le conseil</translation>
    </message>
    <message>
        <source>Click a name to open its row</source>
        <translation>Cliquez sur un nom pour ouvrir sa ligne</translation>
    </message>
    <message>
        <source>Click here to write.</source>
        <translation>Cliquez ici pour écrire.</translation>
    </message>
    <message>
        <source>Click to choose a portrait, or drop a picture here</source>
        <translation>Cliquez pour choisir un portrait, ou déposez une image ici</translation>
    </message>
    <message>
        <source>Click to choose what this column is read as</source>
        <translation>Cliquez pour choisir comment lire cette colonne</translation>
    </message>
    <message>
        <source>Click your answer in your row, or press Enter to list the answers.</source>
        <translation>Cliquez sur votre réponse dans votre ligne, ou appuyez sur Entrée pour voir les choix.</translation>
    </message>
    <message>
        <source>Click, then type a face to correct it.</source>
        <translation>Cliquez, puis tapez une face pour le corriger.</translation>
    </message>
    <message>
        <source>Climbing</source>
        <translation>Escalade</translation>
    </message>
    <message>
        <source>Climbing, leaping and landing unhurt.</source>
        <translation>Grimper, sauter et retomber sans mal.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Close in</source>
        <translation>S’approcher</translation>
    </message>
    <message>
        <source>Close in on {name}</source>
        <translation>S’approcher de {name}</translation>
    </message>
    <message>
        <source>Closes in, if either is at a distance.</source>
        <translation>Vient au contact, si l’un des deux est à distance.</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Gourdin</translation>
    </message>
    <message>
        <source>Coat of mail</source>
        <translation>Cotte de mailles</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Coins in its own purse, beside the starting one: {coins}.</source>
        <translation>Des pièces en plus de la bourse de départ&#xa0;: {coins}.</translation>
    </message>
    <message>
        <source>Coins left</source>
        <translation>Pièces restantes</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Coma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Coma and care</source>
        <translation>Coma et soins</translation>
    </message>
    <message>
        <source>Coma at</source>
        <translation>Coma à</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combat</translation>
    </message>
    <message>
        <source>Combat and Defence: mean of Strength and Dexterity. Magic: mean of Will and Intelligence. Initiative: mean of Intelligence and Dexterity. Endurance: mean of Strength and Will. Round up. Health and Mana: the sum of all four. Base: twice Combat plus the weapon&apos;s figure to hit, or twice Magic.</source>
        <translation>Combat et Défense&#xa0;: moyenne de Force et Dextérité. Magie&#xa0;: moyenne de Volonté et Intelligence. Initiative&#xa0;: moyenne d’Intelligence et Dextérité. Endurance&#xa0;: moyenne de Force et Volonté. Arrondissez au-dessus. Santé et PdM&#xa0;: la somme des quatre. Base&#xa0;: deux fois le Combat plus le bonus de l’arme pour toucher, ou deux fois la Magie.</translation>
    </message>
    <message>
        <source>Combat is (Strength + Dexterity) / 2, rounded up. Defence equals it, unless it has a value or a modifier of its own. Health and Mana are each the sum of the four capacities.</source>
        <translation>Le Combat (CC) vaut (Force + Dextérité) / 2, en arrondissant vers le haut. La Défense (CD) lui est égale, à moins d’avoir sa propre valeur ou un modificateur. Les PdV et les PdM valent chacun la somme des quatre capacités.</translation>
    </message>
    <message>
        <source>Combat skills</source>
        <translation>Compétences de combat</translation>
    </message>
    <message>
        <source>Combat skills by people</source>
        <translation>Compétences de combat par peuple</translation>
    </message>
    <message>
        <source>Combat {combat} × 3, undefended</source>
        <translation>Combat {combat} × 3, sans défense</translation>
    </message>
    <message>
        <source>Comic swashbuckling: roll high on a d100, and see how stylish it was.</source>
        <translation>Cape, épée et pitreries&#xa0;: faites haut au d100, et voyez si c’était la classe.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commander</translation>
    </message>
    <message>
        <source>Compare the party</source>
        <translation>Comparer le groupe</translation>
    </message>
    <message>
        <source>Concept</source>
        <translation>Concept</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>États</translation>
    </message>
    <message>
        <source>Conditions by name, with commas between them.</source>
        <translation>Les noms des états, séparés par des virgules.</translation>
    </message>
    <message>
        <source>Conditions…</source>
        <translation>États…</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Constitution</translation>
    </message>
    <message>
        <source>Constitution ({value} / {divisor})</source>
        <translation>Constitution ({value} / {divisor})</translation>
    </message>
    <message>
        <source>Constitution for a point of health</source>
        <translation>Constitution pour un point de santé</translation>
    </message>
    <message>
        <source>Contents</source>
        <comment>manual</comment>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Convalescence</source>
        <translation>Convalescence</translation>
    </message>
    <message>
        <source>Convalescent</source>
        <translation>Convalescence</translation>
    </message>
    <message>
        <source>Convincing, charming and leading.</source>
        <translation>Convaincre, séduire et mener.</translation>
    </message>
    <message>
        <source>Cooking</source>
        <translation>Cuisine</translation>
    </message>
    <message>
        <source>Copied rows…</source>
        <translation>Les lignes copiées…</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplaires</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy some rows of a spreadsheet first, with their headings.</source>
        <translation>Copiez d’abord des lignes d’un tableur, avec leurs en-têtes.</translation>
    </message>
    <message>
        <source>Copying the campaign…</source>
        <translation>Copie de la campagne…</translation>
    </message>
    <message>
        <source>Correct a die</source>
        <translation>Corriger un dé</translation>
    </message>
    <message>
        <source>Correct a recent die</source>
        <translation>Corriger un dé récent</translation>
    </message>
    <message>
        <source>Correct the dice</source>
        <translation>Corriger les dés</translation>
    </message>
    <message>
        <source>Correct the dice…</source>
        <translation>Corriger les dés…</translation>
    </message>
    <message>
        <source>Cost of 1% in a characteristic</source>
        <translation>Coût de 1&#xa0;% de caractéristique</translation>
    </message>
    <message>
        <source>Cost of 1% in a skill</source>
        <translation>Coût de 1&#xa0;% de compétence</translation>
    </message>
    <message>
        <source>Cost of an attack</source>
        <translation>Coût d’une attaque</translation>
    </message>
    <message>
        <source>Cost of reloading</source>
        <translation>Coût pour recharger</translation>
    </message>
    <message>
        <source>Cost of standing up</source>
        <translation>Coût pour se relever</translation>
    </message>
    <message>
        <source>Costs in points</source>
        <translation>Coûts en points</translation>
    </message>
    <message>
        <source>Counted from the people&apos;s own.</source>
        <translation>Compté à partir de celles du peuple.</translation>
    </message>
    <message>
        <source>Courtaud</source>
        <translation>Courtaud</translation>
    </message>
    <message>
        <source>Craft</source>
        <translation>Artisanat</translation>
    </message>
    <message>
        <source>Crafts</source>
        <translation>Artisanat</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Creation</source>
        <translation>Création</translation>
    </message>
    <message>
        <source>Creation kit</source>
        <translation>Kit de création</translation>
    </message>
    <message>
        <source>Creation mode</source>
        <translation>Mode création</translation>
    </message>
    <message>
        <source>Creation pool</source>
        <translation>Points à répartir</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Créature</translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation>Pourpre</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Critique</translation>
    </message>
    <message>
        <source>Critical defence!</source>
        <translation>Défense critique&#xa0;!</translation>
    </message>
    <message>
        <source>Critical failure for {name}! The GM decides what it does.</source>
        <translation>Échec critique pour {name}&#xa0;! Le MJ décide de son effet.</translation>
    </message>
    <message>
        <source>Critical failure! The GM decides what it does.</source>
        <translation>Échec critique&#xa0;! Le MJ décide de son effet.</translation>
    </message>
    <message>
        <source>Critical success</source>
        <translation>Réussite critique</translation>
    </message>
    <message>
        <source>Critical!</source>
        <translation>Critique&#xa0;!</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <translation>Arbalète</translation>
    </message>
    <message>
        <source>Crossed swords</source>
        <comment>emblem</comment>
        <translation>Épées croisées</translation>
    </message>
    <message>
        <source>Crown</source>
        <comment>emblem</comment>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Entrée</translation>
    </message>
    <message>
        <source>Cudgel</source>
        <translation>Massue</translation>
    </message>
    <message>
        <source>Cursed</source>
        <translation>Maudit</translation>
    </message>
    <message>
        <source>Cutlass</source>
        <translation>Coutelas</translation>
    </message>
    <message>
        <source>Cutpurse</source>
        <translation>Coupe-bourse</translation>
    </message>
    <message>
        <source>Cutting through armour</source>
        <translation>Fendre les armures</translation>
    </message>
    <message>
        <source>DAYS</source>
        <translation>JOURS</translation>
    </message>
    <message>
        <source>DEF</source>
        <translation>DEF</translation>
    </message>
    <message>
        <source>DEF</source>
        <comment>of three scores</comment>
        <translation>DEF</translation>
    </message>
    <message>
        <source>DEF loses 1 for each opponent beyond the first.</source>
        <translation>La DEF perd 1 par adversaire au-delà du premier.</translation>
    </message>
    <message>
        <source>DEF {level}</source>
        <translation>DEF {level}</translation>
    </message>
    <message>
        <source>DIR</source>
        <translation>DOSSIER</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>Dague</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Damage is added to each hit. Reach lets a spear hold off shorter weapons, but hinders in a narrow place.</source>
        <translation>Les dégâts s’ajoutent à chaque coup porté. L’allonge permet à une lance de tenir les armes courtes en respect, mais gêne dans un lieu étroit.</translation>
    </message>
    <message>
        <source>Damage is half the gap between the roll and the number to roll under, rounded up, plus the weapon&apos;s or spell&apos;s damage, and at least 0. Rolling 6 under 13 takes 4 points.</source>
        <translation>Les dégâts valent la moitié de l’écart entre le jet et le seuil, arrondie au supérieur, plus ceux de l’arme ou du sort, et au moins 0. Un 6 sous 13 retire 4 points.</translation>
    </message>
    <message>
        <source>Damage is that of the blow, without what a condition does later.</source>
        <translation>Les dégâts sont ceux du coup, sans ce qu’un état fait ensuite.</translation>
    </message>
    <message>
        <source>Damage letter</source>
        <translation>Lettre de dégâts</translation>
    </message>
    <message>
        <source>Damage of bare hands</source>
        <translation>Dégâts à mains nues</translation>
    </message>
    <message>
        <source>Damage on a success, an intermediate (a tenth of your figure or less) and a critical (1), before armour.</source>
        <translation>Dégâts d’une réussite, d’un intermédiaire (le dixième de votre valeur, ou moins) et d’un critique (1), avant l’armure.</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>theme</comment>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Obscurité</translation>
    </message>
    <message>
        <source>Darkness lowers all three scores.</source>
        <translation>L’obscurité baisse les trois scores.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Days of convalescence</source>
        <translation>Jours de convalescence</translation>
    </message>
    <message>
        <source>Days of rest</source>
        <translation>Jours de repos</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Sans vie</translation>
    </message>
    <message>
        <source>Dead fists</source>
        <translation>Poings morts</translation>
    </message>
    <message>
        <source>Deadly</source>
        <comment>verdict</comment>
        <translation>Mortel</translation>
    </message>
    <message>
        <source>Deaths</source>
        <comment>share of fights</comment>
        <translation>Morts</translation>
    </message>
    <message>
        <source>Declare</source>
        <translation>Déclarer</translation>
    </message>
    <message>
        <source>Declare it in place of a melee blow. If it lands, nobody is wounded, but the target needs grade {grade} to stay in the fight.</source>
        <translation>Déclarez-le à la place d’un coup de mêlée. S’il porte, personne n’est blessé, mais il faut à la cible un degré {grade} pour rester dans le combat.</translation>
    </message>
    <message>
        <source>Declare what is advised</source>
        <translation>Déclarer ce qui est conseillé</translation>
    </message>
    <message>
        <source>Declare, then type the dice or roll them. Each blow is written here.</source>
        <translation>Déclarez, puis tapez les dés ou faites-les lancer. Chaque coup s’inscrit ici.</translation>
    </message>
    <message>
        <source>Declaring</source>
        <translation>Déclarer</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Defence level</source>
        <translation>Niv. défense</translation>
    </message>
    <message>
        <source>Defence when surprised</source>
        <translation>Défense en cas de surprise</translation>
    </message>
    <message>
        <source>Defence, for each foe beyond the first</source>
        <translation>Défense, par adversaire après le premier</translation>
    </message>
    <message>
        <source>Defence: “{grade}”</source>
        <translation>Défense&#xa0;: «&#xa0;{grade}&#xa0;»</translation>
    </message>
    <message>
        <source>Defences</source>
        <translation>Défenses</translation>
    </message>
    <message>
        <source>Defended</source>
        <translation>Défense réussie</translation>
    </message>
    <message>
        <source>Defended, with a bonus</source>
        <translation>Défense réussie, avec bonus</translation>
    </message>
    <message>
        <source>Defender&apos;s Magic</source>
        <translation>Magie du défenseur</translation>
    </message>
    <message>
        <source>Defender&apos;s bonus</source>
        <translation>Bonus du défenseur</translation>
    </message>
    <message>
        <source>Defends</source>
        <translation>Se défend</translation>
    </message>
    <message>
        <source>Defends himself line by line, and his pen draws blood. Leaves to fetch a form when things go badly.</source>
        <translation>Se défend article par article, et sa plume saigne le contribuable. Part chercher un formulaire quand cela tourne mal.</translation>
    </message>
    <message>
        <source>Deftness</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete {name}</source>
        <translation>Supprimer {name}</translation>
    </message>
    <message>
        <source>Deleted on</source>
        <translation>Date de suppression</translation>
    </message>
    <message>
        <source>Deleted: {name}. Sheets that hold it keep their copy.</source>
        <translation>Élément supprimé&#xa0;: {name}. Les fiches gardent leur exemplaire.</translation>
    </message>
    <message>
        <source>Derigion lancer</source>
        <translation>Lancier dérigion</translation>
    </message>
    <message>
        <source>Derived</source>
        <translation>Déduites</translation>
    </message>
    <message>
        <source>Derived figures</source>
        <translation>Valeurs déduites</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Dextérité</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Dice and sums</source>
        <translation>Dés et calculs</translation>
    </message>
    <message>
        <source>Dice and tools</source>
        <translation>Dés et outils</translation>
    </message>
    <message>
        <source>Dice are sorted by their first face, then rolled again in place.</source>
        <translation>Les dés sont classés d’après leur première face, puis relancés sans changer de place.</translation>
    </message>
    <message>
        <source>Dice of {name}</source>
        <translation>Dés de {name}</translation>
    </message>
    <message>
        <source>Dice: {faces}</source>
        <translation>Dés&#xa0;: {faces}</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Dé</translation>
    </message>
    <message>
        <source>Die {number}; leave it empty to roll</source>
        <translation>Dé {number}&#xa0;; laissez vide pour le faire lancer</translation>
    </message>
    <message>
        <source>Difference ({own} against {other})</source>
        <translation>Différence ({own} contre {other})</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Difficulty of its defence</source>
        <translation>Difficulté de sa défense</translation>
    </message>
    <message>
        <source>Digits swapped</source>
        <translation>Chiffres inversés</translation>
    </message>
    <message>
        <source>Dim light takes 2 to 4 from all three scores, and no visibility 5. A narrow place takes the weapon&apos;s reach from all three. Obstacles take 1 to 4 from a dodge, and the weapon&apos;s reach from ATT.</source>
        <translation>La pénombre ôte de 2 à 4 aux trois scores, et le noir complet 5. Un lieu étroit ôte aux trois l’allonge de l’arme. Les obstacles ôtent de 1 à 4 à l’esquive, et l’allonge de l’arme à l’ATT.</translation>
    </message>
    <message>
        <source>Dim light −{penalty}</source>
        <translation>Pénombre −{penalty}</translation>
    </message>
    <message>
        <source>Dirty tricks and fast talk</source>
        <translation>Les coups tordus et le baratin</translation>
    </message>
    <message>
        <source>Disarm</source>
        <translation>Désarmer</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>L’abandonner</translation>
    </message>
    <message>
        <source>Dithering dragon</source>
        <translation>Dragon hésitant</translation>
    </message>
    <message>
        <source>Divided by {wounders}, then by 2</source>
        <translation>Divisé par {wounders}, puis par 2</translation>
    </message>
    <message>
        <source>Dmg</source>
        <translation>Dég.</translation>
    </message>
    <message>
        <source>Dmg taken</source>
        <translation>Dég. subis</translation>
    </message>
    <message>
        <source>Dodge</source>
        <comment>narrow</comment>
        <translation>Esq.</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Esquive</translation>
    </message>
    <message>
        <source>Dodge and find an opening: ATT +1 a rank, for −2 DEF.</source>
        <translation>Esquivez et trouvez l’ouverture&#xa0;: ATT +1 par rang, pour −2 en DEF.</translation>
    </message>
    <message>
        <source>Dodge, and cut to maim: each mutilation leaves your foe weaker.</source>
        <translation>Esquivez, et frappez pour mutiler&#xa0;: chaque entaille affaiblit l’adversaire.</translation>
    </message>
    <message>
        <source>Dodge, or parry at {total} with your shield.</source>
        <translation>Esquivez, ou parez à {total} avec votre bouclier.</translation>
    </message>
    <message>
        <source>Dodge, or parry with a shield&apos;s figure against shots.</source>
        <translation>Esquivez, ou parez avec la valeur du bouclier contre les tirs.</translation>
    </message>
    <message>
        <source>Dodge: up to {cap} (half of {skill} {level})</source>
        <translation>Esquive&#xa0;: jusqu’à {cap} (moitié de {skill} {level})</translation>
    </message>
    <message>
        <source>Dodging</source>
        <translation>Esquiver</translation>
    </message>
    <message>
        <source>Dodging, and riddles</source>
        <translation>L’esquive et les devinettes</translation>
    </message>
    <message>
        <source>Dodging; slipping in and out</source>
        <translation>Esquiver&#xa0;; se faufiler</translation>
    </message>
    <message>
        <source>Dog</source>
        <comment>emblem</comment>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a scene</comment>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Done · next: {name}</source>
        <translation>Terminé · suite&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Done: next player</source>
        <translation>Terminé&#xa0;: à qui le tour&#xa0;?</translation>
    </message>
    <message>
        <source>Done: {name}</source>
        <translation>Terminé&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Drag a line onto a hero or here. On a line, E equips, G gives, U uses and Enter edits.</source>
        <translation>Glissez une ligne sur un héros ou ici. Sur une ligne, E équipe ou range, G donne, U utilise et Entrée modifie.</translation>
    </message>
    <message>
        <source>Drag from a fighter to its target.</source>
        <translation>Faites glisser d’un combattant vers sa cible.</translation>
    </message>
    <message>
        <source>Draught of haste</source>
        <translation>Potion de célérité</translation>
    </message>
    <message>
        <source>Draw off</source>
        <translation>S’éloigner</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>Tirer au sort</translation>
    </message>
    <message>
        <source>Draw one at random</source>
        <translation>Tirer une ligne au sort</translation>
    </message>
    <message>
        <source>Draw: {weapon}</source>
        <translation>Dégainer&#xa0;: {weapon}</translation>
    </message>
    <message>
        <source>Drawn by the noise.</source>
        <translation>Le bruit a porté loin.</translation>
    </message>
    <message>
        <source>Drawn: {what}</source>
        <translation>Tirage&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Lâcher</translation>
    </message>
    <message>
        <source>Drop</source>
        <comment>emblem</comment>
        <translation>Goutte</translation>
    </message>
    <message>
        <source>Drop something</source>
        <translation>Lâcher un objet</translation>
    </message>
    <message>
        <source>Drops from the vault before anyone has drawn, and its bites keep bleeding. Far less dangerous by daylight.</source>
        <translation>Tombe de la voûte avant qu’on ait dégainé, et ses morsures saignent longtemps. Bien moins dangereuse au grand jour.</translation>
    </message>
    <message>
        <source>Drover</source>
        <translation>Fouet des grands chemins</translation>
    </message>
    <message>
        <source>Dubious remedies</source>
        <translation>Remèdes douteux</translation>
    </message>
    <message>
        <source>Duellist</source>
        <translation>Duelliste</translation>
    </message>
    <message>
        <source>Duels, and foes with a targe</source>
        <translation>Les duels, et les adversaires à targe</translation>
    </message>
    <message>
        <source>Duels; riding and tumbling</source>
        <translation>Les duels&#xa0;; l’équitation et l’acrobatie</translation>
    </message>
    <message>
        <source>Dune scorpion</source>
        <translation>Scorpion des dunes</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>During play</source>
        <translation>En cours de partie</translation>
    </message>
    <message>
        <source>Dwarf</source>
        <translation>Nain</translation>
    </message>
    <message>
        <source>Dwarf warrior</source>
        <translation>Rempart nain</translation>
    </message>
    <message>
        <source>Each attack shows its chance and its damage letter. Initiative: brutal −5, quick +5, each further attack −5. Two weapons: −25% and −50%.</source>
        <translation>Chaque attaque indique sa chance et sa lettre de dégâts. Initiative&#xa0;: brutale −5, rapide +5, chaque attaque suivante −5. Deux armes&#xa0;: −25&#xa0;% et −50&#xa0;%.</translation>
    </message>
    <message>
        <source>Each beyond the first gives {modifier} to defend.</source>
        <translation>Chacun après le premier donne {modifier} en défense.</translation>
    </message>
    <message>
        <source>Each fighter has one action a turn, by derived Initiative, highest first. Ties act at the same instant. The surprised lose their action.</source>
        <translation>Chaque combattant a une action par tour, dans l’ordre décroissant de l’Initiative déduite. Les ex æquo agissent au même instant. Qui est surpris perd son action.</translation>
    </message>
    <message>
        <source>Each fighter has one action a turn, highest Initiative first. Ties act at the same instant. The surprised lose their action, and their defence has this difficulty: {difficulty}.</source>
        <translation>Chaque combattant a une action par tour, la plus haute Initiative d’abord. Les ex æquo agissent au même instant. Qui est surpris perd son action, et se défend avec cette difficulté&#xa0;: {difficulty}.</translation>
    </message>
    <message>
        <source>Each group is a mean, rounded down. Its tenth is that mean / 10, rounded up.</source>
        <translation>Chaque groupe est une moyenne, arrondie en dessous. Son dixième est cette moyenne / 10, arrondie au-dessus.</translation>
    </message>
    <message>
        <source>Each hand has its own option: the main one is at −25%, and the other at −50%.</source>
        <translation>Chaque main a son option&#xa0;: la principale est à −25&#xa0;%, et l’autre à −50&#xa0;%.</translation>
    </message>
    <message>
        <source>Each people has its usual characteristics, and its bases in the combat skills.</source>
        <translation>Chaque peuple a ses caractéristiques habituelles et ses bases dans les compétences de combat.</translation>
    </message>
    <message>
        <source>Each player makes a hero in turn, in about five minutes.</source>
        <translation>À tour de rôle, créez votre héros en cinq minutes environ.</translation>
    </message>
    <message>
        <source>Each roll and each blow will be explained here.</source>
        <translation>Chaque jet et chaque coup seront expliqués ici.</translation>
    </message>
    <message>
        <source>Each rolls a d100, hoping for no more than {att} to attack and {defence} to defend.</source>
        <translation>Chacun lance un d100, en espérant au plus {att} pour attaquer et {defence} pour se défendre.</translation>
    </message>
    <message>
        <source>Each runs from 0 to 100%, and has a rank.</source>
        <translation>Chacune va de 0 à 100&#xa0;%, et a un rang.</translation>
    </message>
    <message>
        <source>Each side rolls for a grade, with whatever modifier the GM sees fit but no difficulty. Cross the two grades here.</source>
        <translation>Chacun lance pour un degré, sans difficulté mais avec le modificateur que le MJ juge bon. Croisez ici les deux degrés.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Plus tôt</translation>
    </message>
    <message>
        <source>Earlier adventures</source>
        <translation>Aventures passées</translation>
    </message>
    <message>
        <source>Earlier changes</source>
        <translation>Modifications antérieures</translation>
    </message>
    <message>
        <source>Earlier defence</source>
        <translation>Défense précédente</translation>
    </message>
    <message>
        <source>Earned by a defence, for the next attack or test.</source>
        <translation>Gagné par une défense, pour la prochaine attaque ou le prochain test.</translation>
    </message>
    <message>
        <source>Ease the convalescence</source>
        <translation>Améliorer la convalescence</translation>
    </message>
    <message>
        <source>Eased</source>
        <translation>Soins reçus</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>verdict</comment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Edit and try it…</source>
        <translation>Modifier et essayer…</translation>
    </message>
    <message>
        <source>Edit the sheet</source>
        <translation>Modifier la fiche</translation>
    </message>
    <message>
        <source>Edit what it gives…</source>
        <translation>Modifier l’état donné…</translation>
    </message>
    <message>
        <source>Edit {name}</source>
        <translation>Modifier {name}</translation>
    </message>
    <message>
        <source>Edit, or add an effect…</source>
        <translation>Modifier, ou ajouter un effet…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>Elf</source>
        <translation>Elfe</translation>
    </message>
    <message>
        <source>Elf ranger</source>
        <translation>Elfe des bois</translation>
    </message>
    <message>
        <source>Eloquence</source>
        <translation>Élocution</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblème</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Encounter</source>
        <translation>Rencontre</translation>
    </message>
    <message>
        <source>Encounter sheet</source>
        <translation>Feuille de rencontre</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Rencontres</translation>
    </message>
    <message>
        <source>End of {encounter}</source>
        <translation>Fin de «&#xa0;{encounter}&#xa0;»</translation>
    </message>
    <message>
        <source>End the fight</source>
        <translation>Mettre fin au combat</translation>
    </message>
    <message>
        <source>Endurance</source>
        <translation>Endurance</translation>
    </message>
    <message>
        <source>Endurance and Initiative</source>
        <translation>Endurance et Initiative</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>key</comment>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Enter adds it, and −2 takes two away. Shift+Enter adds coins of a name that is new.</source>
        <translation>Entrée ajoute, et −2 en retire deux. Maj+Entrée ajoute des pièces d’un nom nouveau.</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>S’équiper</translation>
    </message>
    <message>
        <source>Equip it at once</source>
        <translation>S’en équiper aussitôt</translation>
    </message>
    <message>
        <source>Equip {item}</source>
        <translation>S’équiper&#xa0;: {item}</translation>
    </message>
    <message>
        <source>Equip, use, give or edit the chosen line</source>
        <translation>Équiper, utiliser, donner ou modifier la ligne choisie</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message numerus="yes">
        <source>Erase %n item(s) for good? Only a backup could undo this.</source>
        <translation>
            <numerusform>Effacer définitivement %n élément&#xa0;? Seule une sauvegarde pourrait le rendre.</numerusform>
            <numerusform>Effacer définitivement %n éléments&#xa0;? Seule une sauvegarde pourrait les rendre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase for good…</source>
        <translation>Effacer définitivement…</translation>
    </message>
    <message>
        <source>Erase the last die, going up through the rows</source>
        <translation>Effacer le dernier dé, en remontant les lignes</translation>
    </message>
    <message>
        <source>Etiquette</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Even</source>
        <comment>spread</comment>
        <translation>Équilibré</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>Soirée</translation>
    </message>
    <message>
        <source>Evening {number}</source>
        <translation>Soirée {number}</translation>
    </message>
    <message>
        <source>Evening’s pack</source>
        <translation>Dossier de la soirée</translation>
    </message>
    <message>
        <source>Evenly, the chosen opponent&apos;s attacks first.</source>
        <translation>À parts égales, en commençant par les attaques de l’adversaire choisi.</translation>
    </message>
    <message>
        <source>Every change is saved at once.</source>
        <translation>Chaque modification est aussitôt enregistrée.</translation>
    </message>
    <message>
        <source>Everyone chooses an option and one opponent. Then come shots, by Speed; moves, by Speed; actions, by initiative; and last, by Speed, the moves of those who break off.</source>
        <translation>Chacun choisit une option et un adversaire. Viennent alors les tirs, par Rapidité&#xa0;; les déplacements, par Rapidité&#xa0;; les actions, par initiative&#xa0;; enfin, par Rapidité, ceux qui rompent le combat.</translation>
    </message>
    <message>
        <source>Everyone starts bare-handed, with no shield. A tactic takes up a weapon only once a foe holds one.</source>
        <translation>Chacun commence à mains nues, sans bouclier. Une tactique ne prend une arme que lorsqu’un adversaire en tient une.</translation>
    </message>
    <message>
        <source>Everyone who declared a melee attack on the fighter counts, for the whole pass.</source>
        <translation>Tous ceux qui ont déclaré une attaque de mêlée contre le combattant comptent, pour toute la passe.</translation>
    </message>
    <message>
        <source>Everything can be changed on the sheet afterwards.</source>
        <translation>Tout pourra ensuite être modifié sur la fiche.</translation>
    </message>
    <message>
        <source>Exact odds are for a duel: two fighters.</source>
        <translation>Les chances exactes valent pour un duel&#xa0;: deux combattants.</translation>
    </message>
    <message numerus="yes">
        <source>Excel cuts a cell at {limit} characters, and %n cell(s) would be longer:</source>
        <translation>
            <numerusform>Excel coupe une cellule à {limit} caractères, et %n cellule serait plus longue&#xa0;:</numerusform>
            <numerusform>Excel coupe une cellule à {limit} caractères, et %n cellules seraient plus longues&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>Excel has cut this cell at {limit} characters; empty it</source>
        <translation>Excel a coupé cette cellule à {limit} caractères&#xa0;; videz-la</translation>
    </message>
    <message>
        <source>Excel may have cut this cell at {limit} characters</source>
        <translation>Excel a peut-être coupé cette cellule à {limit} caractères</translation>
    </message>
    <message>
        <source>Expect heroes to fall. The party could lose.</source>
        <translation>Des héros vont tomber. Le groupe peut perdre.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Explain the fighter&apos;s figures</source>
        <translation>Détailler les scores du combattant</translation>
    </message>
    <message>
        <source>Explain the figures</source>
        <translation>Détailler les scores</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Export the log</source>
        <translation>Exporter le déroulé</translation>
    </message>
    <message>
        <source>Export the log without secrets…</source>
        <translation>Exporter le déroulé sans les secrets…</translation>
    </message>
    <message>
        <source>Export the selection…</source>
        <translation>Exporter la sélection…</translation>
    </message>
    <message>
        <source>Export the whole log…</source>
        <translation>Exporter tout le déroulé…</translation>
    </message>
    <message>
        <source>Export this encounter…</source>
        <translation>Exporter cette rencontre…</translation>
    </message>
    <message>
        <source>Exported to {path}</source>
        <translation>Exporté vers {path}</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Extreme range</source>
        <translation>Portée extrême</translation>
    </message>
    <message>
        <source>Eye</source>
        <comment>emblem</comment>
        <translation>Œil</translation>
    </message>
    <message>
        <source>F1, Shift+F1</source>
        <translation>F1, Maj+F1</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Visage</translation>
    </message>
    <message>
        <source>Face and story</source>
        <translation>Visage et histoire</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Faits</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Échec</translation>
    </message>
    <message>
        <source>Failure against {difficulty}.</source>
        <translation>Échec contre {difficulty}.</translation>
    </message>
    <message>
        <source>Fair</source>
        <comment>verdict</comment>
        <translation>Équilibré</translation>
    </message>
    <message>
        <source>Fair fights</source>
        <translation>Les combats à la loyale</translation>
    </message>
    <message>
        <source>Fallen: {names}.</source>
        <translation>Hors de combat&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Falls</source>
        <translation>Tombe</translation>
    </message>
    <message>
        <source>Falls back on</source>
        <translation>Classe générale</translation>
    </message>
    <message>
        <source>Falls count the wounds that end the pass</source>
        <translation>Le risque de tomber compte les blessures de fin de passe</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Famille</translation>
    </message>
    <message>
        <source>Fangs</source>
        <translation>Crocs</translation>
    </message>
    <message>
        <source>Fast, and usually bites before anyone moves. Two sound blows put it down.</source>
        <translation>Rapide, il mord souvent avant que quiconque ait bougé. Deux bons coups l’abattent.</translation>
    </message>
    <message>
        <source>Fastest opponent</source>
        <translation>Adversaire le plus rapide</translation>
    </message>
    <message>
        <source>Faults and notices</source>
        <translation>Erreurs et remarques</translation>
    </message>
    <message>
        <source>Feat</source>
        <translation>Prouesse</translation>
    </message>
    <message>
        <source>Feather</source>
        <comment>emblem</comment>
        <translation>Plume</translation>
    </message>
    <message>
        <source>Feeds the party, and takes remarks on the stew personally.</source>
        <translation>Nourrit le groupe, et prend très mal les remarques sur le ragoût.</translation>
    </message>
    <message>
        <source>Feint</source>
        <comment>narrow</comment>
        <translation>Feinte</translation>
    </message>
    <message>
        <source>Feint</source>
        <translation>Feinte</translation>
    </message>
    <message>
        <source>Feints, shots, Craft and Spotting.</source>
        <translation>Les feintes, les tirs, l’Artisanat et le Repérage.</translation>
    </message>
    <message>
        <source>Felled oaks in the deep woods, until something came out of them.</source>
        <translation>Abattait des chênes au fond des bois, jusqu’à ce que quelque chose en sorte.</translation>
    </message>
    <message>
        <source>Fells</source>
        <translation>Abat</translation>
    </message>
    <message>
        <source>Fencing master</source>
        <translation>Maître d’armes</translation>
    </message>
    <message>
        <source>Fencing, and being noticed</source>
        <translation>L’escrime, et se faire remarquer</translation>
    </message>
    <message>
        <source>Fenlabiz</source>
        <translation>Fenlabiz</translation>
    </message>
    <message>
        <source>Fi&amp;ght</source>
        <translation>&amp;Combat</translation>
    </message>
    <message>
        <source>Figh&amp;ter</source>
        <translation>Com&amp;battant</translation>
    </message>
    <message>
        <source>Fight</source>
        <comment>manual</comment>
        <translation>Combattre</translation>
    </message>
    <message>
        <source>Fight a sparring foe, with each step explained. It takes two minutes, you can leave at any time, and nobody gets hurt.</source>
        <translation>Affrontez un adversaire d’entraînement&#xa0;: chaque étape est expliquée. Cela prend deux minutes, vous pouvez arrêter quand vous voulez, et personne n’en garde de blessure.</translation>
    </message>
    <message>
        <source>Fight log</source>
        <translation>Déroulé du combat</translation>
    </message>
    <message>
        <source>Fight one foe for two minutes. Every roll is explained, and nothing is kept.</source>
        <translation>Affrontez un adversaire pendant deux minutes. Chaque jet est expliqué, et rien n’est conservé.</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Combattant</translation>
    </message>
    <message>
        <source>Fighter</source>
        <comment>spread</comment>
        <translation>Guerrier</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translation>Combattants</translation>
    </message>
    <message>
        <source>Fighters act by d10 + Deftness, rolled each turn, and then spend their action points. An attack costs {attack}, standing up {stand}, and a defence nothing.</source>
        <translation>On agit dans l’ordre de d10 + Adresse, relancé à chaque tour, en dépensant ses points d’action. Attaquer coûte {attack}, se relever {stand}, et se défendre rien.</translation>
    </message>
    <message>
        <source>Fighters with the same INIT strike at the same instant. A new condition weighs on the very next blow, but does not change the order.</source>
        <translation>À INIT égale, on frappe au même instant. Un nouvel état pèse dès le coup suivant, mais ne change pas l’ordre.</translation>
    </message>
    <message>
        <source>Fighting</source>
        <comment>step</comment>
        <translation>Combat</translation>
    </message>
    <message>
        <source>Fighting hand to hand. Half of a melee attack.</source>
        <translation>Le corps à corps. La moitié d’une attaque de mêlée.</translation>
    </message>
    <message>
        <source>Fights bare-handed until it picks up or draws a weapon.</source>
        <translation>Se bat à mains nues jusqu’à ramasser ou dégainer une arme.</translation>
    </message>
    <message>
        <source>Fights played</source>
        <translation>Combats joués</translation>
    </message>
    <message>
        <source>Fights, loot, points, rest and handouts write themselves here as they happen.</source>
        <translation>Combats, butin, points, repos et aides de jeu s’inscrivent ici au fil de la partie.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>File out of reach</source>
        <translation>Fichier inaccessible</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Type de fichier&#xa0;:</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Des fichiers…</translation>
    </message>
    <message>
        <source>Filled from</source>
        <translation>D’après la fiche de</translation>
    </message>
    <message>
        <source>Finding the best plan with this skill, and without it: a few seconds…</source>
        <translation>Recherche du meilleur plan avec cette compétence, et sans elle&#xa0;: quelques secondes…</translation>
    </message>
    <message>
        <source>Finish {name}</source>
        <translation>Terminer {name}</translation>
    </message>
    <message>
        <source>Finishes off the wounded first.</source>
        <translation>S’en prend d’abord aux blessés.</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Boule de feu</translation>
    </message>
    <message>
        <source>Fires his blunderbuss once, in roughly the right direction. It hurts a great deal when he guesses well.</source>
        <translation>Tire un coup de tromblon, à peu près dans la bonne direction. Cela fait très mal quand il devine juste.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Premier</translation>
    </message>
    <message>
        <source>First \ second</source>
        <translation>Premier \ second</translation>
    </message>
    <message>
        <source>First make the heroes: in creation mode, you hand the laptop to each player in turn.
If they already exist, drop their files or a spreadsheet on this window.
Then press New encounter, to choose their foes and play.</source>
        <translation>Créez d’abord les héros&#xa0;: en mode création, l’ordinateur passe de main en main.
S’ils existent déjà, déposez leurs fichiers ou un tableur sur cette fenêtre.
Appuyez ensuite sur Nouvelle rencontre, pour choisir leurs adversaires et jouer.</translation>
    </message>
    <message>
        <source>First target only</source>
        <translation>Première cible seulement</translation>
    </message>
    <message>
        <source>First-day bandit</source>
        <translation>Bandit débutant</translation>
    </message>
    <message>
        <source>Fish</source>
        <comment>emblem</comment>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>Fist</source>
        <translation>Poing</translation>
    </message>
    <message>
        <source>Fists</source>
        <translation>Poings</translation>
    </message>
    <message>
        <source>Flame</source>
        <comment>emblem</comment>
        <translation>Flamme</translation>
    </message>
    <message>
        <source>Flaming</source>
        <translation>Enflammé</translation>
    </message>
    <message>
        <source>Flask</source>
        <comment>emblem</comment>
        <translation>Fiole</translation>
    </message>
    <message>
        <source>Flattening foes and doors</source>
        <translation>Aplatir les ennemis et les portes</translation>
    </message>
    <message>
        <source>Fled: {names}.</source>
        <translation>En fuite&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Fuir</translation>
    </message>
    <message>
        <source>Flees below</source>
        <translation>Fuit en dessous de</translation>
    </message>
    <message>
        <source>Flees when hurt</source>
        <translation>Fuit sous les blessures</translation>
    </message>
    <message>
        <source>Flees with less than</source>
        <translation>Fuit en dessous de</translation>
    </message>
    <message>
        <source>Flees without</source>
        <translation>Fuit sans</translation>
    </message>
    <message>
        <source>Flint, steel and tinder.</source>
        <translation>Un silex, un fer et de l’amadou.</translation>
    </message>
    <message>
        <source>Flower</source>
        <comment>emblem</comment>
        <translation>Fleur</translation>
    </message>
    <message>
        <source>Foe</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Foe cards</source>
        <translation>Cartes d’adversaires</translation>
    </message>
    <message>
        <source>Foe {number}</source>
        <translation>Adversaire {number}</translation>
    </message>
    <message>
        <source>Foes</source>
        <translation>Adversaires</translation>
    </message>
    <message>
        <source>Foes, encounters and the GM’s notes are hidden: hand the laptop to your players.</source>
        <translation>Les adversaires, les rencontres et les notes du MJ sont masqués&#xa0;: passez l’ordinateur à vos joueurs.</translation>
    </message>
    <message>
        <source>Foes, encounters and the GM’s notes will show again.</source>
        <translation>Les adversaires, les rencontres et les notes du MJ seront de nouveau visibles.</translation>
    </message>
    <message>
        <source>Fold this panel</source>
        <translation>Replier ce panneau</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Folders go at most 20 deep.</source>
        <translation>Les dossiers s’emboîtent sur 20 niveaux au plus.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Suivre</translation>
    </message>
    <message>
        <source>Follow the advice</source>
        <translation>Suivre le conseil</translation>
    </message>
    <message>
        <source>Follows the caravans and snaps at whoever is already beset. Bolts as soon as it is hurt.</source>
        <translation>Suit les caravanes et mord qui est déjà assailli. Détale dès qu’il est touché.</translation>
    </message>
    <message>
        <source>Follows the herds over the ice, and misses nothing that moves.</source>
        <translation>Suit les troupeaux sur la glace, et ne manque rien de ce qui bouge.</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Pied</translation>
    </message>
    <message>
        <source>Footprints</source>
        <comment>emblem</comment>
        <translation>Empreintes</translation>
    </message>
    <message>
        <source>For 100, type 00; Backspace erases.</source>
        <translation>Pour 100, tapez 00&#xa0;; Retour arrière efface.</translation>
    </message>
    <message>
        <source>For a 10, type 0 alone; Backspace erases.</source>
        <translation>Pour un 10, tapez seulement 0&#xa0;; Retour arrière efface.</translation>
    </message>
    <message>
        <source>For a moment, everyone else seems slow.</source>
        <translation>Pour un instant, tous les autres semblent lents.</translation>
    </message>
    <message>
        <source>For a spell that is not an attack. Left blank, it is the caster&apos;s Magic × 4.</source>
        <translation>Pour un sort qui n’est pas une attaque. S’il est vide, c’est la Magie du lanceur × 4.</translation>
    </message>
    <message>
        <source>For dirty tricks, and to knock out.</source>
        <translation>Pour les coups bas, et pour assommer.</translation>
    </message>
    <message>
        <source>For each mutilation the victim may try one Wisdom test against {difficulty} to ignore it.</source>
        <translation>Pour chaque mutilation, la victime peut tenter un jet de Sagesse contre {difficulty} afin de l’ignorer.</translation>
    </message>
    <message>
        <source>For each rank</source>
        <translation>Par rang</translation>
    </message>
    <message>
        <source>For its bearer</source>
        <translation>Pour son porteur</translation>
    </message>
    <message>
        <source>For one pass: no action, no special, and the lowest die goes to DEF.</source>
        <translation>Pendant une passe&#xa0;: ni action ni compétence spéciale, et le plus petit dé va en DEF.</translation>
    </message>
    <message>
        <source>For someone who must fight after all</source>
        <translation>Pour quelqu’un qui doit finalement se battre</translation>
    </message>
    <message>
        <source>For tests outside combat.</source>
        <translation>Pour les jets hors combat.</translation>
    </message>
    <message>
        <source>For the GM alone</source>
        <translation>Pour le MJ seul</translation>
    </message>
    <message>
        <source>For the GM, before you hand over</source>
        <translation>MJ, avant de passer la main</translation>
    </message>
    <message>
        <source>For the head, and only with located armour.</source>
        <translation>Pour la tête, et seulement avec l’armure localisée.</translation>
    </message>
    <message>
        <source>For the next attack: {mean} steps on average, and {exact} to hit the very place.</source>
        <translation>Pour la prochaine attaque&#xa0;: {mean} cran en moyenne, et {exact} de toucher l’endroit visé.</translation>
    </message>
    <message>
        <source>For the one who is hit</source>
        <translation>Pour la cible touchée</translation>
    </message>
    <message>
        <source>For the players</source>
        <translation>Pour les joueurs</translation>
    </message>
    <message>
        <source>For the stash</source>
        <translation>Pour la réserve</translation>
    </message>
    <message>
        <source>For use after a mutilation, and outside a fight.</source>
        <translation>À employer après une mutilation, et hors du combat.</translation>
    </message>
    <message>
        <source>For use against several foes.</source>
        <translation>À employer contre plusieurs adversaires.</translation>
    </message>
    <message>
        <source>For use from behind.</source>
        <translation>À employer dans le dos de l’adversaire.</translation>
    </message>
    <message>
        <source>For use in darkness.</source>
        <translation>À employer dans l’obscurité.</translation>
    </message>
    <message>
        <source>For use on loose ground.</source>
        <translation>À employer sur un sol meuble.</translation>
    </message>
    <message>
        <source>For use outside a fight.</source>
        <translation>À employer hors du combat.</translation>
    </message>
    <message>
        <source>For use when a pass calls for another special.</source>
        <translation>À employer quand une passe demande une autre compétence spéciale.</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Pronostic</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Forty geese, in formation.</source>
        <translation>Quarante oies, en formation.</translation>
    </message>
    <message>
        <source>Forward</source>
        <comment>manual</comment>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Found in another public text about the game.</source>
        <translation>Tiré d’un autre texte public sur le jeu.</translation>
    </message>
    <message>
        <source>Four times Magic</source>
        <translation>Quatre fois la Magie</translation>
    </message>
    <message>
        <source>Frees it of the limits for a new hero, and puts the coins left in its own purse.</source>
        <translation>Lève les limites de création, et verse les pièces restantes dans sa bourse.</translation>
    </message>
    <message>
        <source>Freezing</source>
        <translation>Glacial</translation>
    </message>
    <message>
        <source>Friendly: 10% off</source>
        <translation>Amical&#xa0;: 10&#xa0;% de remise</translation>
    </message>
    <message>
        <source>Frightened</source>
        <translation>Effrayé</translation>
    </message>
    <message>
        <source>From</source>
        <comment>file</comment>
        <translation>Provenance</translation>
    </message>
    <message>
        <source>From all that is declared and every die already known, by playing the rest many times.</source>
        <translation>D’après toutes les déclarations et les dés déjà connus, en jouant la suite un grand nombre de fois.</translation>
    </message>
    <message>
        <source>From behind: damage +2, and +1 for each further rank.</source>
        <translation>De dos&#xa0;: dégâts +2, et +1 par rang suivant.</translation>
    </message>
    <message>
        <source>From nothing</source>
        <translation>De zéro</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Dès le début</translation>
    </message>
    <message>
        <source>From the start of {round}: {chance} {margin}. Click for the whole forecast.</source>
        <translation>{chance} {margin} ({round}, avant les dés). Cliquez pour le pronostic complet.</translation>
    </message>
    <message>
        <source>From the table</source>
        <translation>Lu dans la table</translation>
    </message>
    <message>
        <source>From the weapon&apos;s letter and the attack&apos;s roll, before armour.</source>
        <translation>D’après la lettre de l’arme et le jet d’attaque, avant l’armure.</translation>
    </message>
    <message>
        <source>Frost bolt</source>
        <translation>Trait de givre</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Gelé</translation>
    </message>
    <message>
        <source>Frying pan</source>
        <translation>Poêle à frire</translation>
    </message>
    <message>
        <source>Full health holds {levels} wound levels, rounded up, and a day&apos;s rest heals {healed} of them. Whoever loses it all is out.</source>
        <translation>La santé complète compte {levels} niveaux de blessure, arrondis au supérieur, et un jour de repos en guérit {healed}. Qui la perd toute est hors de combat.</translation>
    </message>
    <message>
        <source>Full screen on display {number} ({size})</source>
        <translation>En plein écran sur l’écran {number} ({size})</translation>
    </message>
    <message>
        <source>Fumble</source>
        <translation>Échec critique</translation>
    </message>
    <message>
        <source>G</source>
        <comment>the key that gives a condition</comment>
        <translation>U</translation>
    </message>
    <message>
        <source>GM&apos;s notes</source>
        <translation>Notes du MJ</translation>
    </message>
    <message>
        <source>GM:</source>
        <translation>MJ&#xa0;:</translation>
    </message>
    <message>
        <source>GM’s reference</source>
        <translation>Aide de jeu du MJ</translation>
    </message>
    <message>
        <source>Gadhar slinger</source>
        <translation>Frondeur gadhar</translation>
    </message>
    <message>
        <source>Gambling</source>
        <translation>Jeux de hasard</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Ganging up pays less. Take the prestige of single combat, divide it by twice the number of those who drew blood, and round down: that is each one&apos;s share.</source>
        <translation>À plusieurs, on gagne moins. Prenez le prestige du combat singulier, divisez-le par deux fois le nombre de ceux qui ont fait couler le sang, et arrondissez à l’inférieur&#xa0;: c’est la part de chacun.</translation>
    </message>
    <message>
        <source>Gap for poor or remarkable</source>
        <translation>Écart pour médiocre ou remarquable</translation>
    </message>
    <message>
        <source>Gear</source>
        <comment>step</comment>
        <translation>Équipement</translation>
    </message>
    <message>
        <source>Gear and scars</source>
        <translation>Équipement et cicatrices</translation>
    </message>
    <message>
        <source>Gem</source>
        <comment>emblem</comment>
        <translation>Gemme</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Se déplacer</translation>
    </message>
    <message>
        <source>Getting in unseen</source>
        <translation>Entrer en douce</translation>
    </message>
    <message>
        <source>Getting inside a spear; locks and shadows</source>
        <translation>Passer sous une lance&#xa0;; les serrures et l’ombre</translation>
    </message>
    <message>
        <source>Getting out of the way. Half of Defence.</source>
        <translation>Éviter les coups. La moitié de la Défense.</translation>
    </message>
    <message>
        <source>Getting started</source>
        <translation>Pour commencer</translation>
    </message>
    <message>
        <source>Getting started…</source>
        <translation>Premiers pas…</translation>
    </message>
    <message>
        <source>Ghoul</source>
        <translation>Goule</translation>
    </message>
    <message>
        <source>Giant rat</source>
        <translation>Rat géant</translation>
    </message>
    <message>
        <source>Giant spider</source>
        <translation>Araignée géante</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Donner</translation>
    </message>
    <message>
        <source>Give ATT your best die, and end it in two or three blows.</source>
        <translation>Donnez votre meilleur dé à l’ATT, et finissez-en en deux ou trois coups.</translation>
    </message>
    <message>
        <source>Give DEF your best die, and keep your draught for whoever is failing.</source>
        <translation>Donnez votre meilleur dé à la DEF, et gardez la potion pour qui faiblit.</translation>
    </message>
    <message>
        <source>Give a condition</source>
        <translation>Donner un état</translation>
    </message>
    <message>
        <source>Give a condition from the library</source>
        <translation>Donner un état de la bibliothèque</translation>
    </message>
    <message>
        <source>Give a condition…</source>
        <translation>Donner un état…</translation>
    </message>
    <message>
        <source>Give a modifier</source>
        <translation>Donner un modificateur</translation>
    </message>
    <message>
        <source>Give a modifier…</source>
        <translation>Donner un modificateur…</translation>
    </message>
    <message>
        <source>Give back</source>
        <translation>Rendre</translation>
    </message>
    <message>
        <source>Give back {item}</source>
        <translation>Rendre&#xa0;: {item}</translation>
    </message>
    <message>
        <source>Give figures to {name}</source>
        <translation>Donner une fiche à {name}</translation>
    </message>
    <message>
        <source>Give figures…</source>
        <translation>Donner une fiche…</translation>
    </message>
    <message>
        <source>Give or take {margin}.</source>
        <translation>À {margin} près.</translation>
    </message>
    <message>
        <source>Give rewards</source>
        <translation>Récompenser</translation>
    </message>
    <message>
        <source>Give up this hero</source>
        <translation>Abandonner ce héros</translation>
    </message>
    <message>
        <source>Give up {what}</source>
        <translation>Céder {what}</translation>
    </message>
    <message>
        <source>Give {item}</source>
        <translation>Donner {item}</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Give…</source>
        <translation>Donner…</translation>
    </message>
    <message>
        <source>Giving chase, or getting away.</source>
        <translation>Poursuivre ou s’échapper.</translation>
    </message>
    <message>
        <source>Gnome</source>
        <translation>Gnome</translation>
    </message>
    <message>
        <source>Gnome sorcerer</source>
        <translation>Sorcier gnome</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Go back to the campaign as it was on {date}? Its present state is backed up first.</source>
        <translation>Revenir à la campagne telle qu’elle était le {date}&#xa0;? Son état actuel sera d’abord sauvegardé.</translation>
    </message>
    <message>
        <source>Go for the weakest guard: the gap in Combat counts twice.</source>
        <translation>Visez la garde la plus faible&#xa0;: l’écart de Combat compte double.</translation>
    </message>
    <message>
        <source>Go on</source>
        <comment>making a hero</comment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Go on with the fight</source>
        <translation>Reprendre le combat</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Aller à</translation>
    </message>
    <message>
        <source>Go to the log, where Enter opens a blow; the whole log</source>
        <translation>Aller au déroulé, où Entrée ouvre un coup&#xa0;; tout le déroulé</translation>
    </message>
    <message>
        <source>Goblin</source>
        <translation>Gobelin</translation>
    </message>
    <message>
        <source>God-weapon</source>
        <translation>Arme-Dieu</translation>
    </message>
    <message>
        <source>God-weapons</source>
        <translation>Armes-Dieux</translation>
    </message>
    <message>
        <source>Goes for the legs to bring its prey down. The rest of the pack falls on whoever is on the ground.</source>
        <translation>Vise les jambes pour faire tomber sa proie. Le reste de la meute se jette sur qui est à terre.</translation>
    </message>
    <message>
        <source>Gold</source>
        <comment>colour</comment>
        <translation>Or</translation>
    </message>
    <message>
        <source>Good at</source>
        <translation>Points forts</translation>
    </message>
    <message>
        <source>Good at:</source>
        <translation>Points forts&#xa0;:</translation>
    </message>
    <message>
        <source>Good for eggs and for heads.</source>
        <translation>Bonne pour les œufs comme pour les crânes.</translation>
    </message>
    <message>
        <source>Good light</source>
        <translation>Bonne lumière</translation>
    </message>
    <message>
        <source>Goose in formation</source>
        <translation>Oie en formation</translation>
    </message>
    <message>
        <source>Grace</source>
        <translation>Grâce</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Degré</translation>
    </message>
    <message>
        <source>Grade for “{difficulty}”</source>
        <translation>Degré pour «&#xa0;{difficulty}&#xa0;»</translation>
    </message>
    <message>
        <source>Grade of defence against a shot that can&apos;t be dodged</source>
        <translation>Degré de défense contre un tir qui ne s’esquive pas</translation>
    </message>
    <message>
        <source>Grade that resists a knock-out</source>
        <translation>Degré pour garder connaissance</translation>
    </message>
    <message>
        <source>Grade with no defence</source>
        <translation>Degré sans défense</translation>
    </message>
    <message>
        <source>Grade {grade}, “{name}”, where {needed} was needed.</source>
        <translation>Degré {grade}, «&#xa0;{name}&#xa0;», quand il fallait {needed}.</translation>
    </message>
    <message>
        <source>Grade {number}</source>
        <translation>Degré {number}</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Degrés de réussite</translation>
    </message>
    <message>
        <source>Grades ({attack} against {defence})</source>
        <translation>Degrés ({attack} contre {defence})</translation>
    </message>
    <message>
        <source>Great axe</source>
        <translation>Grande hache</translation>
    </message>
    <message>
        <source>Great feat</source>
        <translation>Belle prouesse</translation>
    </message>
    <message>
        <source>Great healing draught</source>
        <translation>Grande potion de soins</translation>
    </message>
    <message>
        <source>Great helm</source>
        <translation>Heaume</translation>
    </message>
    <message>
        <source>Great paws</source>
        <translation>Pattes énormes</translation>
    </message>
    <message>
        <source>Great speed</source>
        <translation>Très rapide</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Grew up in the alleys, where a long blade only gets in the way.</source>
        <translation>A grandi dans les ruelles, où une longue lame ne fait que gêner.</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupement</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupements</translation>
    </message>
    <message>
        <source>Groups in combat</source>
        <translation>Groupements de combat</translation>
    </message>
    <message>
        <source>Guarded caravans, and learned to keep trouble four paces away.</source>
        <translation>A escorté des caravanes, et appris à tenir les ennuis à quatre pas.</translation>
    </message>
    <message>
        <source>Guarded the spice roads, until a sword began to whisper.</source>
        <translation>Gardait les routes des épices, jusqu’à ce qu’une épée se mette à murmurer.</translation>
    </message>
    <message>
        <source>HEADING=KEY</source>
        <translation>EN-TÊTE=CLÉ</translation>
    </message>
    <message>
        <source>Hacks away behind a rotten shield. Brittle, but it never runs.</source>
        <translation>Taille sans relâche derrière un bouclier vermoulu. Fragile, mais il ne fuit jamais.</translation>
    </message>
    <message>
        <source>Haggling</source>
        <translation>Marchandage</translation>
    </message>
    <message>
        <source>Haggling, lying and talking your way out.</source>
        <translation>Marchander, mentir et s’en tirer en causant.</translation>
    </message>
    <message>
        <source>Half the margin ({margin})</source>
        <translation>Moitié de la marge ({margin})</translation>
    </message>
    <message>
        <source>Hammer</source>
        <comment>emblem</comment>
        <translation>Marteau</translation>
    </message>
    <message>
        <source>Hammer and tongs, a heel of bread</source>
        <translation>Marteau et tenailles, un quignon de pain</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Hand it in</source>
        <translation>Rendre ma fiche</translation>
    </message>
    <message>
        <source>Handiwork</source>
        <translation>Bricolage</translation>
    </message>
    <message>
        <source>Handling a mount. An unfamiliar one is harder.</source>
        <translation>Mener une monture. C’est plus difficile si elle est inhabituelle.</translation>
    </message>
    <message>
        <source>Handouts</source>
        <translation>Aides de jeu</translation>
    </message>
    <message>
        <source>Handouts for the players</source>
        <translation>Aides de jeu pour les joueurs</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Mains</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>verdict</comment>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Hard to hit, and its touch leaves dread behind. The frightened strike late and badly.</source>
        <translation>Difficile à atteindre, son toucher laisse l’effroi. Qui a peur frappe tard et mal.</translation>
    </message>
    <message>
        <source>Hardened hide, set with iron studs.</source>
        <translation>Du cuir durci, garni de clous de fer.</translation>
    </message>
    <message>
        <source>Harder to hit.</source>
        <translation>Plus difficile à toucher.</translation>
    </message>
    <message>
        <source>Harmless alone, it bites best where another rat is already biting. One good cut sends it back down the drain.</source>
        <translation>Inoffensif seul, il mord surtout là où un autre rat mord déjà. Une bonne entaille le renvoie à l’égout.</translation>
    </message>
    <message>
        <source>Has driven cattle over every pass, and thieves away from them.</source>
        <translation>A mené des bêtes par tous les cols, et chassé leurs voleurs.</translation>
    </message>
    <message>
        <source>Has fought for three kings, and been paid by one.</source>
        <translation>A combattu pour trois rois, dont un seul a payé.</translation>
    </message>
    <message>
        <source>Has given up the fight.</source>
        <translation>A déposé les armes.</translation>
    </message>
    <message>
        <source>Has left every ship it ever sailed on. Will leave this fight too, at the first scratch.</source>
        <translation>A quitté tous les navires où il a servi. Quittera aussi ce combat, à la première égratignure.</translation>
    </message>
    <message>
        <source>Has most of both eyebrows, and great faith in gunpowder.</source>
        <translation>A encore presque tous ses sourcils, et une foi immense en la poudre.</translation>
    </message>
    <message>
        <source>Has no sheet in the campaign.</source>
        <translation>N’a pas de fiche dans la campagne.</translation>
    </message>
    <message>
        <source>Has not made up its mind to be dead. Its grin is frightening, but the rest comes apart easily.</source>
        <translation>Ne s’est pas décidé à être mort. Son sourire fait peur, mais le reste se démonte facilement.</translation>
    </message>
    <message>
        <source>Has one answer to every question, and carries it in both hands.</source>
        <translation>N’a qu’une réponse à toutes les questions, et la tient à deux mains.</translation>
    </message>
    <message>
        <source>Has run from the fight.</source>
        <translation>A fui le combat.</translation>
    </message>
    <message>
        <source>Has sewn up enough fighters to have no wish to be one.</source>
        <translation>A recousu assez de combattants pour ne pas vouloir en être.</translation>
    </message>
    <message>
        <source>Has slept in every barn, and left each before dawn.</source>
        <translation>A dormi dans toutes les granges, et quitté chacune avant l’aube.</translation>
    </message>
    <message>
        <source>Has taken every wound step.</source>
        <translation>A pris tous ses crans de blessure.</translation>
    </message>
    <message>
        <source>Has the sword and the manners, and is saving up for the mail.</source>
        <translation>A déjà l’épée et les manières, et économise pour la cotte de mailles.</translation>
    </message>
    <message>
        <source>Hasted</source>
        <translation>Accéléré</translation>
    </message>
    <message>
        <source>Have the app roll every blank die (Ctrl+R)</source>
        <translation>Faire lancer tous les dés manquants (Ctrl+R)</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Tête</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>En-tête</translation>
    </message>
    <message>
        <source>Heading</source>
        <comment>mark</comment>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Heal as the game&apos;s rules say</source>
        <translation>Guérir selon les règles du jeu</translation>
    </message>
    <message>
        <source>Healer</source>
        <translation>Main guérisseuse</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Soins</translation>
    </message>
    <message>
        <source>Healing</source>
        <comment>skill</comment>
        <translation>Soins</translation>
    </message>
    <message>
        <source>Healing draught</source>
        <translation>Potion de soins</translation>
    </message>
    <message>
        <source>Heals</source>
        <translation>Soigne</translation>
    </message>
    <message>
        <source>Heals at every pass, and its claws leave bleeding wounds. All must strike it together, or it outlasts them.</source>
        <translation>Guérit à chaque passe, et ses griffes font saigner. Il faut le frapper tous ensemble, ou il use ses adversaires.</translation>
    </message>
    <message>
        <source>Heals at every turn under a hide like bark. All must strike it together, or it outlasts them.</source>
        <translation>Guérit à chaque tour sous un cuir d’écorce. Il faut le frapper tous ensemble, ou il use ses adversaires.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Health for a point of Endurance</source>
        <translation>Points de vie par point d’Endurance</translation>
    </message>
    <message>
        <source>Health is {base} + Constitution / {divisor}, rounded down. At 0, a fighter is out.</source>
        <translation>La santé vaut {base} + Constitution / {divisor}, arrondi à l’inférieur. À 0, on est hors de combat.</translation>
    </message>
    <message>
        <source>Health is {times} times Endurance. A skill is its base (your people&apos;s in combat, else {base}%), your points, any penalty of armour, and its characteristic&apos;s modifier:</source>
        <translation>La santé vaut {times} fois l’Endurance. Une compétence additionne sa base (celle de votre peuple en combat, sinon {base} %), vos points, le malus de l’armure et le modificateur de sa caractéristique&#xa0;:</translation>
    </message>
    <message>
        <source>Health is {times} times Endurance. A skill is its base, the points gained and its characteristic&apos;s modifier: nothing from 9 to 12, then {step}% more or less for every two points.</source>
        <translation>Les points de vie valent {times} fois l’Endurance. Une compétence est la somme de sa base, des points acquis et du modificateur de sa caractéristique&#xa0;: rien de 9 à 12, puis {step}&#xa0;% de plus ou de moins tous les deux points.</translation>
    </message>
    <message>
        <source>Health lost</source>
        <translation>Santé perdue</translation>
    </message>
    <message>
        <source>Health regained a day</source>
        <translation>Santé regagnée par jour</translation>
    </message>
    <message>
        <source>Health regained each day</source>
        <translation>Points de vie regagnés par jour</translation>
    </message>
    <message>
        <source>Health that {name} loses</source>
        <translation>Santé que perd {name}</translation>
    </message>
    <message>
        <source>Health {full}</source>
        <translation>Santé {full}</translation>
    </message>
    <message>
        <source>Health {health}</source>
        <translation>Santé {health}</translation>
    </message>
    <message>
        <source>Health, Running and Swimming.</source>
        <translation>Les points de vie, la Course et la Nage.</translation>
    </message>
    <message>
        <source>Health, each point from 20</source>
        <translation>Santé, par point à partir de 20</translation>
    </message>
    <message>
        <source>Health: {left} of {full}</source>
        <translation>Santé&#xa0;: {left} sur {full}</translation>
    </message>
    <message>
        <source>Heart</source>
        <comment>emblem</comment>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Lourde</translation>
    </message>
    <message>
        <source>Heavy blows; lifting and lasting</source>
        <translation>Les coups lourds&#xa0;; porter et durer</translation>
    </message>
    <message>
        <source>Heavy weapon</source>
        <translation>Arme lourde</translation>
    </message>
    <message>
        <source>Heavy weapons need it, and it breaks a bind.</source>
        <translation>Les armes lourdes en demandent, et elle rompt une prise de fer.</translation>
    </message>
    <message>
        <source>Held at bay</source>
        <translation>Face à une lance</translation>
    </message>
    <message>
        <source>Held by: {names}</source>
        <translation>Dans l’équipement de {names}</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Casque</translation>
    </message>
    <message>
        <source>Helmets</source>
        <translation>Casques</translation>
    </message>
    <message>
        <source>Helpless</source>
        <translation>Sans défense</translation>
    </message>
    <message>
        <source>Helps to ignore a mutilation.</source>
        <translation>Aide à ignorer une mutilation.</translation>
    </message>
    <message>
        <source>Heraldry</source>
        <translation>Héraldique</translation>
    </message>
    <message>
        <source>Herb lore</source>
        <translation>Herboristerie</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Héros</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Héros</translation>
    </message>
    <message>
        <source>Heroes are rated against these three. Creation mode keeps to the game&apos;s own.</source>
        <translation>Les héros sont évalués contre ces trois-là. Le mode création s’en tient à ceux du jeu.</translation>
    </message>
    <message>
        <source>Heroes play their plans.</source>
        <translation>Les héros suivent leur plan.</translation>
    </message>
    <message>
        <source>Heroes play their plans. With none, and so aggressive: {names}.</source>
        <translation>Les héros suivent leur plan. Sans plan, donc en tactique agressive&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Hero’s name</source>
        <translation>Nom du héros</translation>
    </message>
    <message>
        <source>Hidden fighters come out as soon as they can.</source>
        <translation>Les combattants cachés se montrent dès que possible.</translation>
    </message>
    <message>
        <source>Hiding</source>
        <translation>Se cacher</translation>
    </message>
    <message>
        <source>Highest die</source>
        <translation>Meilleur dé</translation>
    </message>
    <message>
        <source>Highwayman</source>
        <translation>Bandit de grand chemin</translation>
    </message>
    <message>
        <source>Hill reaver</source>
        <translation>Colosse des collines</translation>
    </message>
    <message>
        <source>His sarissa strikes first and keeps everyone at bay. Close in, and he is down to his dagger.</source>
        <translation>Sa sarisse frappe la première et tient tout le monde en respect. Au corps à corps, il ne lui reste que sa dague.</translation>
    </message>
    <message>
        <source>Hit</source>
        <comment>result</comment>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Hit, but resists</source>
        <translation>Encaisse et résiste</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Hits an equal</source>
        <translation>Touche un égal</translation>
    </message>
    <message>
        <source>Hits the chosen place</source>
        <translation>Localisation au choix</translation>
    </message>
    <message>
        <source>Hitting well-guarded foes; talking</source>
        <translation>Toucher les gardes fermées&#xa0;; parler</translation>
    </message>
    <message>
        <source>Hold at bay</source>
        <translation>Tenir en respect</translation>
    </message>
    <message>
        <source>Hold the line behind your targe, and pick the best-armoured foe.</source>
        <translation>Tenez la ligne derrière la targe, et visez l’adversaire le mieux protégé.</translation>
    </message>
    <message>
        <source>Hold your foe at bay, and give ATT your best die.</source>
        <translation>Tenez l’adversaire en respect, et donnez votre meilleur dé à l’ATT.</translation>
    </message>
    <message>
        <source>Holding his drink</source>
        <translation>Tenir la boisson</translation>
    </message>
    <message>
        <source>Holding swords and maces at bay</source>
        <translation>Tenir épées et masses en respect</translation>
    </message>
    <message>
        <source>Holds foes at spear’s length from behind a targe. Slow to kill, and hard to get past.</source>
        <translation>Tient l’adversaire à longueur de lance, derrière sa targe. Lent à tuer, difficile à déborder.</translation>
    </message>
    <message>
        <source>Holds his dagger in one hand and his threats, on a card, in the other. Reconsiders his career when hurt.</source>
        <translation>Tient sa dague d’une main et ses menaces, sur une fiche, de l’autre. Blessé, il songe à se reconvertir.</translation>
    </message>
    <message>
        <source>Holds shorter weapons at bay, until they close in.</source>
        <translation>Tient en respect les armes plus courtes, jusqu’à ce qu’elles la débordent.</translation>
    </message>
    <message>
        <source>Hollow fangs</source>
        <translation>Crochets</translation>
    </message>
    <message>
        <source>Holy water</source>
        <translation>Eau bénite</translation>
    </message>
    <message>
        <source>Hooked claws</source>
        <translation>Griffes crochues</translation>
    </message>
    <message>
        <source>Hooves</source>
        <translation>Sabots</translation>
    </message>
    <message>
        <source>Horns</source>
        <translation>Cornes</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Cheval</translation>
    </message>
    <message>
        <source>Hostile</source>
        <translation>Hostile</translation>
    </message>
    <message>
        <source>Hostile, up to</source>
        <translation>Hostile, jusqu’à</translation>
    </message>
    <message>
        <source>Hours of coma</source>
        <translation>Heures de coma</translation>
    </message>
    <message>
        <source>House foe. {how}</source>
        <translation>Adversaire maison. {how}</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>How far the 4d6 fall under the number to roll under.</source>
        <translation>De combien les 4d6 passent sous le seuil.</translation>
    </message>
    <message>
        <source>How far the attacker&apos;s d100 falls under its target. A hit has at least 1.</source>
        <translation>De combien le d100 de l’attaquant passe sous son seuil. Un coup qui touche a au moins 1.</translation>
    </message>
    <message>
        <source>How it fights unless it has a reason not to: in its first declaration, and in forecasts.</source>
        <translation>Sa façon de combattre, sauf raison contraire&#xa0;: pour sa première déclaration, et dans les prévisions.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>How many wounded it</source>
        <translation>Nombre de ceux qui l’ont blessé</translation>
    </message>
    <message>
        <source>How many…</source>
        <translation>Combien…</translation>
    </message>
    <message>
        <source>How much</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>How near a hit lands to the place aimed at.</source>
        <translation>À quelle distance de l’endroit visé le coup porte.</translation>
    </message>
    <message>
        <source>How to play it</source>
        <translation>Comment le jouer</translation>
    </message>
    <message>
        <source>How {name} fights</source>
        <translation>{name} au combat</translation>
    </message>
    <message>
        <source>Huge blows; frightening people</source>
        <translation>Les coups énormes&#xa0;; faire peur</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>Humain</translation>
    </message>
    <message>
        <source>Humanoid</source>
        <translation>Humanoïde</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Chasseur</translation>
    </message>
    <message>
        <source>Hunting</source>
        <translation>Chasse</translation>
    </message>
    <message>
        <source>Hurting anyone</source>
        <translation>Faire mal</translation>
    </message>
    <message>
        <source>INIT</source>
        <translation>INIT</translation>
    </message>
    <message>
        <source>INIT is the die plus the weapon&apos;s figure, and the highest acts first. A fighter left with 0 or less is too slow: it loses its special, and can do nothing but strike.</source>
        <translation>L’INIT est le dé plus le bonus de l’arme, et la plus haute agit d’abord. À 0 ou moins, un combattant est trop lent&#xa0;: il perd sa spéciale, et ne peut plus que frapper.</translation>
    </message>
    <message>
        <source>INIT {bonus}</source>
        <translation>INIT {bonus}</translation>
    </message>
    <message>
        <source>INIT {init}, ATT {att}, parry {parry}, damage {damage}. Their skill is {skill}.</source>
        <translation>INIT {init}, ATT {att}, parade {parry}, dégâts {damage}. Leur compétence&#xa0;: {skill}.</translation>
    </message>
    <message>
        <source>INPUT_JSON</source>
        <translation>ENTRÉE_JSON</translation>
    </message>
    <message>
        <source>Icy touch</source>
        <translation>Toucher glacé</translation>
    </message>
    <message>
        <source>If blank: Duellist.</source>
        <translation>Si vide&#xa0;: Duelliste.</translation>
    </message>
    <message>
        <source>If blank: Might for a heavy weapon, else Deftness.</source>
        <translation>Si vide&#xa0;: Puissance pour une arme lourde, sinon Adresse.</translation>
    </message>
    <message>
        <source>If both are still standing, as they are now, when the blow falls.</source>
        <translation>Si tous deux sont encore debout, dans le même état, quand le coup part.</translation>
    </message>
    <message>
        <source>If fought alone</source>
        <translation>En combat singulier</translation>
    </message>
    <message>
        <source>If it can&apos;t, the defence counts as grade {grade}. Reloading an empty firearm costs {cost}.</source>
        <translation>Sinon, la défense compte pour un degré {grade}. Recharger une arme à feu vide coûte {cost}.</translation>
    </message>
    <message>
        <source>If you choose to defend</source>
        <translation>Si vous choisissez de défendre</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Import</source>
        <comment>verb</comment>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Import a folder of pages</source>
        <translation>Importer un dossier de pages</translation>
    </message>
    <message>
        <source>Import items</source>
        <translation>Importer des objets</translation>
    </message>
    <message>
        <source>Import pages</source>
        <translation>Importer des pages</translation>
    </message>
    <message>
        <source>Import this table</source>
        <translation>Importer ce tableau</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n character(s).</source>
        <translation>
            <numerusform>%n personnage importé.</numerusform>
            <numerusform>%n personnages importés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n encounter(s).</source>
        <translation>
            <numerusform>%n rencontre importée.</numerusform>
            <numerusform>%n rencontres importées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n item(s).</source>
        <translation>
            <numerusform>%n objet importé.</numerusform>
            <numerusform>%n objets importés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n page(s).</source>
        <translation>
            <numerusform>%n page importée.</numerusform>
            <numerusform>%n pages importées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n picture(s).</source>
        <translation>
            <numerusform>%n image importée.</numerusform>
            <numerusform>%n images importées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Imported: {what}</source>
        <translation>Import de {what}</translation>
    </message>
    <message>
        <source>Importing pages…</source>
        <translation>Import des pages…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Impossible</translation>
    </message>
    <message>
        <source>In a brawl</source>
        <translation>En bagarre</translation>
    </message>
    <message>
        <source>In a fight</source>
        <translation>En combat</translation>
    </message>
    <message>
        <source>In a pass a fighter attacks, waits, stands up or tries to break a bind, and either parries or dodges.</source>
        <translation>Lors d’une passe, un combattant attaque, attend, se relève ou tente de rompre une prise de fer, et il pare ou il esquive.</translation>
    </message>
    <message>
        <source>In a real fight you would say what you try, and the GM would rule on it.</source>
        <translation>Dans un vrai combat, vous diriez ce que vous tentez, et le MJ trancherait.</translation>
    </message>
    <message>
        <source>In a window</source>
        <translation>Dans une fenêtre</translation>
    </message>
    <message>
        <source>In brief</source>
        <translation>En bref</translation>
    </message>
    <message>
        <source>In each pass you roll three ten-sided dice, and choose beforehand which score gets the best. INIT says who strikes first, ATT is your blow, and DEF is what the other&apos;s blow must beat.</source>
        <translation>À chaque passe, vous lancez trois dés à dix faces, après avoir choisi quel score recevra le meilleur. L’INIT dit qui frappe d’abord, l’ATT est votre coup, et la DEF est ce que le coup adverse doit dépasser.</translation>
    </message>
    <message>
        <source>In each turn a d10 says who goes first, and each then spends action points, one an attack. Attacker and defender both roll a d100 for a grade from 0 to 6: the higher, the better.</source>
        <translation>À chaque tour, un d10 dit qui commence, puis chacun dépense ses points d’action, un par attaque. Attaque et défense lancent chacune un d100, qui donne un degré de 0 à 6&#xa0;: plus c’est haut, mieux c’est.</translation>
    </message>
    <message>
        <source>In each turn everyone acts once, the highest initiative first. Attacker and defender each roll a d100, hoping to stay within their figure, and the better result wins.</source>
        <translation>À chaque tour, chacun agit une fois, par ordre d’initiative. Attaque et défense lancent chacune un d100, en espérant ne pas dépasser leur score, et le meilleur résultat l’emporte.</translation>
    </message>
    <message>
        <source>In each turn everyone acts once, the highest initiative first. Only the attacker rolls: four six-sided dice, whose sum must be under a number that comes from both fighters.</source>
        <translation>À chaque tour, chacun agit une fois, par ordre d’initiative. Seule l’attaque lance les dés&#xa0;: quatre dés à six faces, dont la somme doit rester sous un seuil qui dépend des deux adversaires.</translation>
    </message>
    <message>
        <source>In each turn you choose a way to fight, which sets when you strike and your chance to hit. An attack or a defence succeeds if a d100 does not exceed its chance.</source>
        <translation>À chaque tour, vous choisissez une façon de combattre, qui fixe le moment où vous frappez et votre chance de toucher. Une attaque ou une défense réussit si le d100 ne dépasse pas sa chance.</translation>
    </message>
    <message>
        <source>In hand</source>
        <translation>En main</translation>
    </message>
    <message>
        <source>In the dark, each score wins back 1 a rank; not INIT with a spear.</source>
        <translation>Dans le noir, chaque score regagne 1 par rang&#xa0;; pas l’INIT avec une lance.</translation>
    </message>
    <message>
        <source>In the game’s usual coin. At 0 it is not for sale.</source>
        <translation>Dans la monnaie courante du jeu. À 0, l’objet n’est pas à vendre.</translation>
    </message>
    <message>
        <source>In the next fight: {duration}.</source>
        <translation>Au prochain combat&#xa0;: {duration}.</translation>
    </message>
    <message>
        <source>In the roster</source>
        <translation>Dans la liste</translation>
    </message>
    <message>
        <source>In the saddle</source>
        <translation>En selle</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Sur soi</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>Avec vos propres mots</translation>
    </message>
    <message>
        <source>In {folder}</source>
        <translation>Dans {folder}</translation>
    </message>
    <message>
        <source>Incisors</source>
        <translation>Incisives</translation>
    </message>
    <message>
        <source>Indifferent</source>
        <translation>Indifférent</translation>
    </message>
    <message>
        <source>Initiate</source>
        <translation>Initié</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Initiative carried over</source>
        <translation>Initiative reportée</translation>
    </message>
    <message>
        <source>Initiative is Speed, plus the weapon&apos;s, −5 for a brutal attack or +5 for a quick one. Further attacks keep the same option and follow at steps of 5. Those that would fall below 0 are cancelled, which gives +5 initiative next turn.</source>
        <translation>L’initiative vaut la Rapidité, plus celle de l’arme, −5 pour une attaque brutale ou +5 pour une rapide. Les attaques suivantes gardent la même option et viennent de 5 en 5. Celles qui tomberaient sous 0 sont annulées, ce qui donne +5 en initiative au tour suivant.</translation>
    </message>
    <message>
        <source>Initiative is d10 + Deftness, and your defence level is Deftness. You have {points} actions a turn.</source>
        <translation>L’initiative vaut d10 + Adresse, et votre niveau de défense est l’Adresse. Actions par tour&#xa0;: {points}.</translation>
    </message>
    <message>
        <source>Initiative, quick attacks, parries and dodges.</source>
        <translation>L’initiative, les attaques rapides, les parades et les esquives.</translation>
    </message>
    <message>
        <source>Initiative: {order}.</source>
        <translation>Initiative&#xa0;: {order}.</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>Intelligence</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Intermédiaire</translation>
    </message>
    <message>
        <source>Interminable bard</source>
        <translation>Barde interminable</translation>
    </message>
    <message>
        <source>Intimidation</source>
        <translation>Intimidation</translation>
    </message>
    <message>
        <source>Invent a condition…</source>
        <translation>Inventer un état…</translation>
    </message>
    <message>
        <source>Invent a special skill…</source>
        <translation>Inventer une compétence spéciale…</translation>
    </message>
    <message>
        <source>Invent a talent</source>
        <translation>Inventer un talent</translation>
    </message>
    <message>
        <source>Invent one…</source>
        <translation>En inventer un…</translation>
    </message>
    <message>
        <source>Invented or edited</source>
        <translation>Inventé ou modifié</translation>
    </message>
    <message>
        <source>Invented talent: {name}</source>
        <translation>Talent inventé&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventaire</translation>
    </message>
    <message>
        <source>Is a weaker or stronger copy of its sheet.</source>
        <translation>Est une copie affaiblie ou renforcée de sa fiche.</translation>
    </message>
    <message>
        <source>Is hit</source>
        <translation>Subit un coup</translation>
    </message>
    <message>
        <source>Is {name} ready?</source>
        <translation>La fiche de {name} est-elle prête&#xa0;?</translation>
    </message>
    <message>
        <source>Isaure found the cart’s tracks behind the chapel, where the hermit blessed Aélis. Geof fell off the wall. The trail leads to the marsh path.</source>
        <translation>Isaure a retrouvé les traces du chariot derrière la chapelle, où l’ermite a béni Aélis. Geof est tombé du mur. La piste mène vers le sentier du marais.</translation>
    </message>
    <message>
        <source>It can be used</source>
        <translation>Peut s’utiliser</translation>
    </message>
    <message>
        <source>It can charge, and takes one hand in the saddle.</source>
        <translation>Elle permet de charger, et se tient à une main en selle.</translation>
    </message>
    <message>
        <source>It drops from the willow, behind whoever is last.</source>
        <translation>Elle tombe du saule, derrière celui qui ferme la marche.</translation>
    </message>
    <message>
        <source>It ended without a blow.</source>
        <translation>Tout s’est terminé sans un coup.</translation>
    </message>
    <message>
        <source>It flees with less health left than this. At 0 it fights to the end.</source>
        <translation>Fuit en dessous de cette santé. À 0, se bat jusqu’au bout.</translation>
    </message>
    <message>
        <source>It gives a condition: {chance}.</source>
        <translation>Inflige un état&#xa0;: {chance}.</translation>
    </message>
    <message>
        <source>It gives the most that your four capacities may add up to.</source>
        <translation>Ce jet fixe le total que vos quatre capacités peuvent atteindre.</translation>
    </message>
    <message>
        <source>It holds until the end of {this}.</source>
        <translation>Cela vaut jusqu’à la fin de {this}.</translation>
    </message>
    <message>
        <source>It is gone after 8 hours of travel or an hour of fighting.</source>
        <translation>Il disparaît après 8 heures de route ou une heure de combat.</translation>
    </message>
    <message>
        <source>It is likeliest to fall in {name}.</source>
        <translation>Le plus grand risque de tomber est dans «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>It is never too early or too late to defend. Before an attack is rolled, say how many of your defences meet it; the rest wait for the next.</source>
        <translation>Il n’est jamais trop tôt ni trop tard pour se défendre. Avant le jet d’une attaque, dites combien de vos défenses s’y opposent&#xa0;; les autres attendent la suivante.</translation>
    </message>
    <message>
        <source>It lasts until it is lifted, and comes into every fight.</source>
        <translation>Il dure jusqu’à ce qu’on le lève, et vaut dans chaque combat.</translation>
    </message>
    <message>
        <source>It makes its test and pays its mana, hit or miss.</source>
        <translation>Le sort fait son test et coûte ses PdM, qu’il réussisse ou non.</translation>
    </message>
    <message>
        <source>It may instead pick up its weapon, draw another for the next pass, flee, close in or draw off.</source>
        <translation>Il peut aussi ramasser son arme, en dégainer une autre pour la passe suivante, fuir, s’approcher ou s’éloigner.</translation>
    </message>
    <message>
        <source>It needs these earlier changes, which are redone too:</source>
        <translation>Il faut aussi rétablir ces modifications antérieures&#xa0;:</translation>
    </message>
    <message>
        <source>It now lasts {after} days instead of {before}.</source>
        <translation>Nouvelle durée en jours&#xa0;: {after} au lieu de {before}.</translation>
    </message>
    <message>
        <source>It starts with this one, and a tactic keeps to it.</source>
        <translation>L’arme en main au début du combat. Une tactique s’y tient.</translation>
    </message>
    <message>
        <source>It takes points in {skill}.</source>
        <translation>Il faut des points en {skill}.</translation>
    </message>
    <message>
        <source>It takes the action. The log and the players’ screen tell these words.</source>
        <translation>Cela prend l’action. Le déroulé et l’écran des joueurs reprennent ces mots.</translation>
    </message>
    <message>
        <source>It takes two players of the same game to compare them.</source>
        <translation>Il faut deux personnages joueurs du même jeu pour les comparer.</translation>
    </message>
    <message>
        <source>It will flee in place of its action: {why}. Run it by hand to keep it here.</source>
        <translation>Fuira au lieu d’agir&#xa0;: {why}. Pour l’en empêcher, prenez la main sur ce combattant.</translation>
    </message>
    <message>
        <source>Item</source>
        <comment>carried</comment>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Its DEF is 0.</source>
        <translation>Sa DEF est de 0.</translation>
    </message>
    <message>
        <source>Its bearer</source>
        <translation>Son porteur</translation>
    </message>
    <message>
        <source>Its burning jaws can’t be parried, and its scales are as good as plate. It takes a whole party, and some will not come home.</source>
        <translation>Sa gueule ardente ne se pare pas, et ses écailles valent un harnois. Il faut tout un groupe, et tous ne rentreront pas.</translation>
    </message>
    <message>
        <source>Its charge can’t be parried: dodge it. Wounding it only makes it worse.</source>
        <translation>Sa charge ne se pare pas&#xa0;: il faut l’esquiver. Le blesser ne fait que l’enrager.</translation>
    </message>
    <message>
        <source>Its damage drops to −2, like its other figures.</source>
        <translation>Ses dégâts tombent à −2, comme ses autres valeurs.</translation>
    </message>
    <message>
        <source>Its damage drops too.</source>
        <translation>Ses dégâts tombent aussi.</translation>
    </message>
    <message>
        <source>Its damage is unchanged.</source>
        <translation>Ses dégâts ne changent pas.</translation>
    </message>
    <message>
        <source>Its fur soaks up light blows. Wounding it only makes it worse.</source>
        <translation>Sa fourrure amortit les coups légers. Le blesser ne fait que l’enrager.</translation>
    </message>
    <message>
        <source>Its initial</source>
        <translation>Son initiale</translation>
    </message>
    <message>
        <source>Its jaws set armour and wearer alight, and few dare strike back. It takes a whole party, and some will not come home.</source>
        <translation>Sa gueule embrase l’armure et son porteur, et peu osent riposter. Il faut tout un groupe, et tous ne rentreront pas.</translation>
    </message>
    <message>
        <source>Its last good backup is from {date}. Restore it?</source>
        <translation>Sa dernière sauvegarde saine date du {date}. La restaurer&#xa0;?</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>Its option</source>
        <translation>Son option</translation>
    </message>
    <message>
        <source>Its owner left long ago, and nobody told it. Light blows only make it ring.</source>
        <translation>Son propriétaire est parti depuis longtemps, et nul ne l’a prévenue. Les coups légers la font seulement sonner.</translation>
    </message>
    <message>
        <source>Its plan</source>
        <translation>Son plan</translation>
    </message>
    <message>
        <source>Its player has not finished it.</source>
        <translation>Cette fiche n’a pas été terminée.</translation>
    </message>
    <message>
        <source>Its power</source>
        <translation>Son pouvoir</translation>
    </message>
    <message>
        <source>Its rank is at most half this skill.</source>
        <translation>Son rang ne dépasse pas la moitié de cette compétence.</translation>
    </message>
    <message>
        <source>Its touch numbs the limbs and leaves dread behind. Steel bites poorly on it: use spells.</source>
        <translation>Son toucher engourdit et laisse l’effroi. L’acier mord mal sur lui&#xa0;: usez de sorts.</translation>
    </message>
    <message>
        <source>Its touch passes through armour and leaves dread behind. Steel bites poorly on it, and darkness is its ally.</source>
        <translation>Son toucher traverse l’armure et laisse l’effroi. L’acier mord mal sur lui, et l’ombre est son alliée.</translation>
    </message>
    <message>
        <source>Its weapon is locked: it fights bare-handed until it is free.</source>
        <translation>Son arme est bloquée&#xa0;: combat à mains nues tant qu’elle n’est pas dégagée.</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>le JSON n’admet pas de commentaires</translation>
    </message>
    <message>
        <source>Jackal</source>
        <translation>Chacal</translation>
    </message>
    <message>
        <source>Javelin</source>
        <translation>Javelot</translation>
    </message>
    <message>
        <source>Jaws</source>
        <translation>Mâchoires</translation>
    </message>
    <message>
        <source>Joins the fight at the next declarations.</source>
        <translation>Rejoint le combat aux prochaines déclarations.</translation>
    </message>
    <message>
        <source>Journal for the players</source>
        <translation>Journal pour les joueurs</translation>
    </message>
    <message>
        <source>Judgement and reasoning. Raises Magic, Initiative, Health and Mana.</source>
        <translation>Jugement et déduction. Augmente la Magie, l’Initiative, la santé et les points de magie.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Keep as a character</source>
        <translation>Garder comme personnage</translation>
    </message>
    <message>
        <source>Keep as a character…</source>
        <translation>Garder comme personnage…</translation>
    </message>
    <message>
        <source>Keep every defence for a later attack than {name}&apos;s.</source>
        <translation>Garder toutes les défenses pour une attaque qui suivra celle de {name}.</translation>
    </message>
    <message>
        <source>Keep for later</source>
        <translation>Garder pour plus tard</translation>
    </message>
    <message>
        <source>Keep it in a file…</source>
        <translation>Le garder dans un fichier…</translation>
    </message>
    <message>
        <source>Keep it in the library too</source>
        <translation>Garder aussi dans la bibliothèque</translation>
    </message>
    <message>
        <source>Keep the campaign</source>
        <translation>Tenir la campagne</translation>
    </message>
    <message>
        <source>Keep the plan of a bout</source>
        <translation>Garder le plan d’un assaut</translation>
    </message>
    <message>
        <source>Keep them off with a spear: INIT +1 a rank.</source>
        <translation>Gardez vos distances avec une lance&#xa0;: INIT +1 par rang.</translation>
    </message>
    <message>
        <source>Keep this from the players</source>
        <translation>Cacher aux joueurs</translation>
    </message>
    <message>
        <source>Keep this plan</source>
        <translation>Garder ce plan</translation>
    </message>
    <message>
        <source>Keep, for another program</source>
        <translation>Garder, pour un autre logiciel</translation>
    </message>
    <message>
        <source>Keeper of tales</source>
        <translation>Mémoire du village</translation>
    </message>
    <message>
        <source>Keeping watch</source>
        <translation>Guet</translation>
    </message>
    <message>
        <source>Keeps the drill it learnt in life: sword, buckler, one step forward. Brittle, but it never runs.</source>
        <translation>Répète l’exercice appris de son vivant&#xa0;: épée, bocle, un pas en avant. Fragile, mais il ne fuit jamais.</translation>
    </message>
    <message>
        <source>Kept as text</source>
        <translation>Gardée en texte</translation>
    </message>
    <message>
        <source>Kept as text, in the description</source>
        <translation>Gardée en texte, dans la description</translation>
    </message>
    <message>
        <source>Kept as text, in the notes</source>
        <translation>Gardée en texte, dans les notes</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>emblem</comment>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Killed.</source>
        <translation>A perdu la vie.</translation>
    </message>
    <message>
        <source>Killed: {names}.</source>
        <translation>Pertes&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Kind of item</source>
        <translation>Sorte d’objet</translation>
    </message>
    <message>
        <source>Kinds of item</source>
        <translation>Catégories</translation>
    </message>
    <message>
        <source>Knife</source>
        <comment>emblem</comment>
        <translation>Couteau</translation>
    </message>
    <message>
        <source>Knife dancer</source>
        <translation>Danseur de lames</translation>
    </message>
    <message>
        <source>Knife fighter</source>
        <translation>Fine lame des ruelles</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Chevalier</translation>
    </message>
    <message>
        <source>Knight errant</source>
        <translation>Épée errante</translation>
    </message>
    <message>
        <source>Knock out</source>
        <translation>Assommer</translation>
    </message>
    <message>
        <source>Knocked out</source>
        <translation>Sans connaissance</translation>
    </message>
    <message>
        <source>Knocking out</source>
        <translation>Assommer</translation>
    </message>
    <message>
        <source>Knowing a single spell makes you a magician, whatever your class.</source>
        <translation>Connaître un seul sort fait de vous un magicien, quelle que soit votre classe.</translation>
    </message>
    <message>
        <source>Knowing things</source>
        <translation>Savoir des choses</translation>
    </message>
    <message>
        <source>Knowing, healing and convincing</source>
        <translation>Savoir, soigner et convaincre</translation>
    </message>
    <message>
        <source>Knowing, reasoning and keeping your nerve.</source>
        <translation>Savoir, raisonner et garder son sang-froid.</translation>
    </message>
    <message>
        <source>Knows every path of the forest, and few of the town.</source>
        <translation>Connaît tous les sentiers de la forêt, et peu de rues.</translation>
    </message>
    <message>
        <source>L, Shift+L</source>
        <translation>L, Maj+L</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>Lance</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lanterne</translation>
    </message>
    <message>
        <source>Lasso</source>
        <comment>emblem</comment>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Last time</source>
        <translation>La dernière fois</translation>
    </message>
    <message>
        <source>Lasting and resisting. Gives health.</source>
        <translation>Tenir et résister. Donne la santé.</translation>
    </message>
    <message>
        <source>Lasting; binding wounds</source>
        <translation>Durer&#xa0;; panser les plaies</translation>
    </message>
    <message>
        <source>Lasting; horses and courts</source>
        <translation>Durer&#xa0;; les chevaux et les cours</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Later</source>
        <comment>in an evening</comment>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Latest changes</source>
        <translation>Dernières modifications</translation>
    </message>
    <message>
        <source>Lay about you with the pan, then patch up the survivors.</source>
        <translation>Distribuez les coups de poêle, puis rafistolez les survivants.</translation>
    </message>
    <message>
        <source>Lay it out (Esc)</source>
        <translation>Mettre en page (Échap)</translation>
    </message>
    <message>
        <source>Layers of quilted cloth.</source>
        <translation>Des couches de toile matelassée.</translation>
    </message>
    <message>
        <source>Laying out…</source>
        <translation>Mise en page…</translation>
    </message>
    <message>
        <source>Le Bourpif</source>
        <translation>Le Bourpif</translation>
    </message>
    <message>
        <source>Leaf</source>
        <comment>emblem</comment>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Leap</source>
        <translation>Bond</translation>
    </message>
    <message>
        <source>Leap into the melee</source>
        <translation>Bondir dans la mêlée</translation>
    </message>
    <message>
        <source>Leap out of the melee</source>
        <translation>Bondir hors de la mêlée</translation>
    </message>
    <message>
        <source>Learn the game</source>
        <translation>Apprendre le jeu</translation>
    </message>
    <message>
        <source>Least margin</source>
        <translation>Marge minimale</translation>
    </message>
    <message>
        <source>Leather</source>
        <translation>Cuir</translation>
    </message>
    <message>
        <source>Leather armour</source>
        <translation>Armure de cuir</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Leave as text</source>
        <translation>Laisser en texte</translation>
    </message>
    <message>
        <source>Leave creation mode</source>
        <translation>Quitter le mode création</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Ne rien changer</translation>
    </message>
    <message>
        <source>Leave it blank for none. An after-effect leaves a scar, which gives prestige.</source>
        <translation>Laissez vide s’il n’y en a pas. Une séquelle laisse une cicatrice, qui donne du prestige.</translation>
    </message>
    <message>
        <source>Leave it blank for the house figure.</source>
        <translation>Laissez vide pour la valeur maison.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Écarter</translation>
    </message>
    <message>
        <source>Leave out the rows that have faults</source>
        <translation>Écarter les lignes en erreur</translation>
    </message>
    <message>
        <source>Leave out {name}</source>
        <translation>Laisser {name} de côté</translation>
    </message>
    <message>
        <source>Leave, and start every fight this way (Ctrl+S)</source>
        <translation>Quitter, et commencer ainsi chaque combat (Ctrl+S)</translation>
    </message>
    <message>
        <source>Leaves the fight at the end of the turn.</source>
        <translation>Quitte le combat à la fin du tour.</translation>
    </message>
    <message>
        <source>Left arm</source>
        <translation>Bras gauche</translation>
    </message>
    <message>
        <source>Left behind</source>
        <translation>Laissé sur place</translation>
    </message>
    <message>
        <source>Left blank, they are rolled for you.</source>
        <translation>Laissés vides, ils sont lancés pour vous.</translation>
    </message>
    <message>
        <source>Left leg</source>
        <translation>Jambe gauche</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Écartée</translation>
    </message>
    <message>
        <source>Left the forge with a mace and a low opinion of armour.</source>
        <translation>A quitté la forge avec une masse et une piètre opinion des armures.</translation>
    </message>
    <message>
        <source>Left the mine to see what the daylight is worth.</source>
        <translation>A quitté la mine pour voir ce que vaut la lumière du jour.</translation>
    </message>
    <message>
        <source>Left to spend</source>
        <translation>Reste à dépenser</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>Jambe</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Legendary power</source>
        <translation>Pouvoir légendaire</translation>
    </message>
    <message>
        <source>Legendary weapons</source>
        <translation>Armes légendaires</translation>
    </message>
    <message>
        <source>Legionary</source>
        <translation>Légionnaire</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>Jambes</translation>
    </message>
    <message>
        <source>Let them come, parry, and answer with a riposte.</source>
        <translation>Laissez venir, parez, et répondez d’une riposte.</translation>
    </message>
    <message>
        <source>Letter {letter}, units {units}:</source>
        <translation>Lettre {letter}, unités {units}&#xa0;:</translation>
    </message>
    <message>
        <source>Letter {letter}: {steps}.</source>
        <translation>Lettre {letter}&#xa0;: {steps}.</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Level \ grade</source>
        <translation>Niveau \ degré</translation>
    </message>
    <message>
        <source>Level and bonus make a blow better. A weapon may add to its wound, and to where it lands.</source>
        <translation>Le niveau et le bonus améliorent le coup. Une arme peut ajouter aux crans de blessure, et au jet de localisation.</translation>
    </message>
    <message>
        <source>Level of detail</source>
        <translation>Niveau de détail</translation>
    </message>
    <message>
        <source>Levels healed by a day&apos;s rest</source>
        <translation>Niveaux soignés par jour de repos</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Lift a condition</source>
        <translation>Lever un état</translation>
    </message>
    <message>
        <source>Lift a modifier</source>
        <translation>Lever un modificateur</translation>
    </message>
    <message>
        <source>Lift “{effect}”</source>
        <translation>Lever «&#xa0;{effect}&#xa0;»</translation>
    </message>
    <message>
        <source>Lift: {name}</source>
        <translation>Lever&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Lifting, forcing and striking. Half of a melee attack.</source>
        <translation>Soulever, forcer et frapper. La moitié d’une attaque de mêlée.</translation>
    </message>
    <message>
        <source>Lifts</source>
        <translation>Lève</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>scene</comment>
        <translation>Lumière</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>theme</comment>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Light fantasy: four capacities, a few spells, and 4d6 under a target.</source>
        <translation>De la fantasy légère&#xa0;: quatre capacités, quelques sorts, et 4d6 sous un seuil.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Éclair</translation>
    </message>
    <message>
        <source>Lightning</source>
        <comment>emblem</comment>
        <translation>Éclair</translation>
    </message>
    <message>
        <source>Lightning attack</source>
        <translation>Attaque éclair</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Limits for a new hero</source>
        <translation>Limites de création</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Lien</translation>
    </message>
    <message>
        <source>Linked skill</source>
        <translation>Compétence liée</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Lives by cards, and by the quarrels that follow them.</source>
        <translation>Vit des cartes, et des querelles qui s’ensuivent.</translation>
    </message>
    <message>
        <source>Living in the wild</source>
        <translation>Vivre dans la nature</translation>
    </message>
    <message>
        <source>Loc.</source>
        <translation>Loc.</translation>
    </message>
    <message>
        <source>Located armour</source>
        <translation>Armure localisée</translation>
    </message>
    <message>
        <source>Location</source>
        <comment>of a hit</comment>
        <translation>Localisation</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Localisation</translation>
    </message>
    <message>
        <source>Location bonus</source>
        <translation>Bonus de localisation</translation>
    </message>
    <message>
        <source>Location: a neighbouring part, from</source>
        <translation>Localisation&#xa0;: partie voisine, dès</translation>
    </message>
    <message>
        <source>Location: the same part, from</source>
        <translation>Localisation&#xa0;: même partie, dès</translation>
    </message>
    <message>
        <source>Lockpicking</source>
        <translation>Crochetage</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Déroulé</translation>
    </message>
    <message>
        <source>Log for the players</source>
        <translation>Déroulé pour les joueurs</translation>
    </message>
    <message>
        <source>Long chase</source>
        <translation>Poursuite</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Portée longue</translation>
    </message>
    <message>
        <source>Long sword</source>
        <translation>Épée longue</translation>
    </message>
    <message>
        <source>Long weapons</source>
        <translation>Les armes longues</translation>
    </message>
    <message>
        <source>Long-armed brute</source>
        <translation>Brute aux longs bras</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Dossier&#xa0;:</translation>
    </message>
    <message>
        <source>Look round</source>
        <translation>Faire un tour</translation>
    </message>
    <message>
        <source>Look something up</source>
        <translation>Pour en savoir plus</translation>
    </message>
    <message>
        <source>Looking innocent</source>
        <translation>Prendre l’air innocent</translation>
    </message>
    <message>
        <source>Looks, history, debts…</source>
        <translation>Allure, passé, dettes…</translation>
    </message>
    <message>
        <source>Loose ground</source>
        <translation>Sol meuble</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Butin</translation>
    </message>
    <message>
        <source>Loot for the stash: {what}.</source>
        <translation>Butin pour la réserve&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>Loot for {name}: {what}.</source>
        <translation>Butin pour {name}&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>Loses its action</source>
        <translation>Perd son action</translation>
    </message>
    <message>
        <source>Losing all health means a coma, and perhaps an after-effect. The GM chooses that, and the days of convalescence, of which the coma takes a tenth. Once awake, the patient has 1 health and −25% until they are over.</source>
        <translation>Perdre tous ses points de vie, c’est le coma, et peut-être une séquelle. Le MJ la choisit, ainsi que les jours de convalescence, dont le coma prend un dixième. Réveillé, le patient a 1 point de vie et −25&#xa0;% jusqu’à leur terme.</translation>
    </message>
    <message>
        <source>Lost: {what}</source>
        <translation>A perdu&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Loud solutions</source>
        <translation>Les solutions bruyantes</translation>
    </message>
    <message>
        <source>Lowest chance</source>
        <translation>Chance minimale</translation>
    </message>
    <message>
        <source>Lowest die</source>
        <translation>Plus petit dé</translation>
    </message>
    <message>
        <source>Lullaby</source>
        <translation>Berceuse</translation>
    </message>
    <message>
        <source>Lute</source>
        <translation>Luth</translation>
    </message>
    <message>
        <source>Mace</source>
        <translation>Masse d’arme</translation>
    </message>
    <message>
        <source>Maces and shields</source>
        <translation>Les masses et les boucliers</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>Composé de</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Magie</translation>
    </message>
    <message>
        <source>Magic is (Will + Intelligence) / 2, rounded up.</source>
        <translation>La Magie (CM) vaut (Volonté + Intelligence) / 2, en arrondissant vers le haut.</translation>
    </message>
    <message>
        <source>Magic {magic} × 3, undefended</source>
        <translation>Magie {magic} × 3, sans défense</translation>
    </message>
    <message>
        <source>Magician</source>
        <translation>Magicien</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>Cotte de mailles</translation>
    </message>
    <message>
        <source>Mail, shield and a notched sword that leaves wounds bleeding. Rages when the fight turns against him.</source>
        <translation>Maille, bouclier et une épée ébréchée qui fait saigner. Enrage quand le combat tourne mal.</translation>
    </message>
    <message>
        <source>Main hand</source>
        <translation>Main directrice</translation>
    </message>
    <message>
        <source>Main-gauche</source>
        <translation>Main-gauche</translation>
    </message>
    <message>
        <source>Make characters</source>
        <translation>Créer des personnages</translation>
    </message>
    <message>
        <source>Make heroes with your players, run their fights, and print their sheets.</source>
        <translation>Créez les héros avec votre table, menez leurs combats, imprimez leurs fiches.</translation>
    </message>
    <message>
        <source>Make it deadly</source>
        <translation>Rendre le combat mortel</translation>
    </message>
    <message>
        <source>Make it easy</source>
        <translation>Rendre le combat facile</translation>
    </message>
    <message>
        <source>Make it fair</source>
        <translation>Rendre le combat équilibré</translation>
    </message>
    <message>
        <source>Make it hard</source>
        <translation>Rendre le combat difficile</translation>
    </message>
    <message>
        <source>Make it…</source>
        <translation>Ajuster…</translation>
    </message>
    <message>
        <source>Make “{name}”…</source>
        <translation>Créer «&#xa0;{name}&#xa0;»…</translation>
    </message>
    <message>
        <source>Making a hero</source>
        <translation>Créer un personnage</translation>
    </message>
    <message>
        <source>Making an entrance</source>
        <translation>Soigner son entrée</translation>
    </message>
    <message>
        <source>Making and mending</source>
        <translation>Fabriquer et réparer</translation>
    </message>
    <message>
        <source>Making heroes · {state}</source>
        <translation>Création des héros · {state}</translation>
    </message>
    <message>
        <source>Man-at-arms</source>
        <translation>Homme d’armes</translation>
    </message>
    <message>
        <source>Mana</source>
        <translation>PdM</translation>
    </message>
    <message>
        <source>Mana left: {mana}</source>
        <translation>PdM restants&#xa0;: {mana}</translation>
    </message>
    <message>
        <source>Mana regained a day</source>
        <translation>PdM regagnés par jour</translation>
    </message>
    <message>
        <source>Mana spent</source>
        <translation>PdM dépensés</translation>
    </message>
    <message>
        <source>Manner</source>
        <translation>Manière</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>Margins: {first} against {second}</source>
        <translation>Marges&#xa0;: {first} contre {second}</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Markdown files ({pattern})</source>
        <translation>Fichiers Markdown ({pattern})</translation>
    </message>
    <message>
        <source>Marksman</source>
        <translation>Tireur d’élite</translation>
    </message>
    <message>
        <source>Marsh troll</source>
        <translation>Troll des marais</translation>
    </message>
    <message>
        <source>Marsh viper</source>
        <translation>Vipère des marais</translation>
    </message>
    <message>
        <source>Mask</source>
        <comment>emblem</comment>
        <translation>Masque</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>Master Vasseur</source>
        <translation>Maître Vasseur</translation>
    </message>
    <message>
        <source>Maximum ({ceiling})</source>
        <translation>Plafond ({ceiling})</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Mean ({values})</source>
        <translation>Moyenne ({values})</translation>
    </message>
    <message>
        <source>Mean damage</source>
        <translation>Dégâts moyens</translation>
    </message>
    <message>
        <source>Mean damage: {damage}.</source>
        <translation>Dégâts moyens&#xa0;: {damage}.</translation>
    </message>
    <message>
        <source>Mean of both</source>
        <translation>Moyenne des deux</translation>
    </message>
    <message>
        <source>Mean of {first} {one} and {second} {other}, rounded up</source>
        <translation>Moyenne ({first} {one}, {second} {other}), arrondie au supérieur</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>Médecine</translation>
    </message>
    <message>
        <source>Medicine and Weapon lore.</source>
        <translation>La Médecine et la Connaissance des armes.</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>difficulty</comment>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Medium range</source>
        <translation>Portée moyenne</translation>
    </message>
    <message>
        <source>Meeting</source>
        <translation>Rencontre</translation>
    </message>
    <message>
        <source>Meetings</source>
        <translation>Rencontres</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>Melee</source>
        <comment>picture</comment>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>Melee attack</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>Melee; making and mending</source>
        <translation>La mêlée&#xa0;; fabriquer et réparer</translation>
    </message>
    <message>
        <source>Melee; taverns and horses</source>
        <translation>La mêlée&#xa0;; les tavernes et les chevaux</translation>
    </message>
    <message>
        <source>Mentioned</source>
        <translation>Noms cités</translation>
    </message>
    <message>
        <source>Middle die</source>
        <translation>Dé du milieu</translation>
    </message>
    <message>
        <source>Might</source>
        <translation>Puissance</translation>
    </message>
    <message>
        <source>Min. Strength</source>
        <translation>Force min.</translation>
    </message>
    <message>
        <source>Mind</source>
        <translation>Esprit</translation>
    </message>
    <message>
        <source>Mine \ theirs</source>
        <translation>Moi \ en face</translation>
    </message>
    <message>
        <source>Minimum ({floor})</source>
        <translation>Plancher ({floor})</translation>
    </message>
    <message>
        <source>Miss</source>
        <comment>result</comment>
        <translation>Raté</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>À distance</translation>
    </message>
    <message>
        <source>Missile weapon</source>
        <translation>Arme de tir</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Projectiles</translation>
    </message>
    <message>
        <source>Missing picture: {name}</source>
        <translation>Image introuvable&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Mixed tactics</source>
        <translation>Variées</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modificateur</translation>
    </message>
    <message>
        <source>Modifier for two points of a characteristic</source>
        <translation>Modificateur pour deux points de caractéristique</translation>
    </message>
    <message>
        <source>Modifiers and figures set directly are for the GM to give.</source>
        <translation>Les modificateurs et les valeurs fixées directement sont du ressort du MJ.</translation>
    </message>
    <message>
        <source>Moon</source>
        <comment>emblem</comment>
        <translation>Lune</translation>
    </message>
    <message>
        <source>More damage on a critical, in %</source>
        <translation>Dégâts en plus sur une critique, en&#xa0;%</translation>
    </message>
    <message>
        <source>More damage on an intermediate, in %</source>
        <translation>Dégâts en plus sur une intermédiaire, en&#xa0;%</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Plus d’options</translation>
    </message>
    <message>
        <source>More precisely</source>
        <translation>Plus précisément</translation>
    </message>
    <message>
        <source>More than three foes may attack one fighter.</source>
        <translation>Plus de trois adversaires peuvent attaquer un même combattant.</translation>
    </message>
    <message>
        <source>Most damage on average: {attack}.</source>
        <translation>Le plus de dégâts en moyenne&#xa0;: {attack}.</translation>
    </message>
    <message>
        <source>Most of an evening is not a fight. Talents say what you are good at the rest of the time.</source>
        <translation>On ne se bat pas toute la soirée. Les talents disent ce que vous savez faire le reste du temps.</translation>
    </message>
    <message>
        <source>Most of the time, neither side can end it.</source>
        <translation>Le plus souvent, aucun camp ne parvient à conclure.</translation>
    </message>
    <message>
        <source>Mother Odile</source>
        <translation>La mère Odile</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>Monture</translation>
    </message>
    <message>
        <source>Mountain</source>
        <comment>emblem</comment>
        <translation>Montagne</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>in a fight</comment>
        <translation>Se déplacer</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>special</comment>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Déplacer vers</translation>
    </message>
    <message>
        <source>Move {name}</source>
        <translation>Déplacer {name}</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Déplacement</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>in a fight</comment>
        <translation>Déplacements</translation>
    </message>
    <message>
        <source>Moves, open to all</source>
        <translation>Coups spéciaux, ouverts à tous</translation>
    </message>
    <message>
        <source>Moves, with: {weapon}</source>
        <translation>Coups spéciaux ({weapon})</translation>
    </message>
    <message>
        <source>Moving shooter</source>
        <translation>Tireur en mouvement</translation>
    </message>
    <message>
        <source>Moving shooter or target</source>
        <translation>Tireur ou cible en mouvement</translation>
    </message>
    <message>
        <source>Moving target</source>
        <translation>Cible en mouvement</translation>
    </message>
    <message>
        <source>Moving unseen and unheard.</source>
        <translation>Se déplacer sans se faire voir ni entendre.</translation>
    </message>
    <message>
        <source>Mule</source>
        <translation>Mule</translation>
    </message>
    <message>
        <source>Multiple attack</source>
        <translation>Attaque multiple</translation>
    </message>
    <message>
        <source>Multiple quick attack</source>
        <translation>Attaque rapide multiple</translation>
    </message>
    <message>
        <source>Muscle and stamina. Raises Combat, Defence, Health and Mana.</source>
        <translation>Muscles et résistance. Augmente le Combat, la Défense, la santé et les points de magie.</translation>
    </message>
    <message>
        <source>Music</source>
        <comment>emblem</comment>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Mutilate</source>
        <translation>Mutilation</translation>
    </message>
    <message>
        <source>Mutilated</source>
        <translation>Mutilation</translation>
    </message>
    <message>
        <source>Mutilations</source>
        <translation>Mutilations</translation>
    </message>
    <message>
        <source>Mutilations ignored</source>
        <translation>Mutilations ignorées</translation>
    </message>
    <message>
        <source>My option</source>
        <translation>Mon option</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOM</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Name a place and roll d10 + bonuses: 10 is that very place, {same} or more the same part of the body, {near} or more a neighbouring part.</source>
        <translation>Nommez un endroit et lancez d10 + bonus&#xa0;: 10, c’est pile l’endroit&#xa0;; {same} ou plus, la même partie du corps&#xa0;; {near} ou plus, une partie voisine.</translation>
    </message>
    <message>
        <source>Name or tag</source>
        <translation>Nom ou étiquette</translation>
    </message>
    <message>
        <source>Name skills as the adventure needs them. A narrow skill may use the percentage of a general class, as sawing uses handiwork.</source>
        <translation>Nommez les compétences selon les besoins de l’aventure. Une compétence précise peut reprendre le pourcentage d’une classe générale, comme scier celui du bricolage.</translation>
    </message>
    <message>
        <source>Named in: {names}</source>
        <translation>On en parle dans&#xa0;: {names}</translation>
    </message>
    <message>
        <source>Names that you type are underlined: Ctrl+click or Ctrl+Enter opens one.</source>
        <translation>Les noms que vous tapez sont soulignés&#xa0;: Ctrl+clic ou Ctrl+Entrée les ouvre.</translation>
    </message>
    <message>
        <source>Narrow</source>
        <translation>Étroit</translation>
    </message>
    <message>
        <source>Narrow place</source>
        <translation>Lieu étroit</translation>
    </message>
    <message>
        <source>Natural 1</source>
        <translation>1 naturel</translation>
    </message>
    <message>
        <source>Natural 100</source>
        <translation>100 naturel</translation>
    </message>
    <message>
        <source>Nearly impossible</source>
        <translation>Quasi impossible</translation>
    </message>
    <message>
        <source>Necromancer</source>
        <translation>Nécromancien</translation>
    </message>
    <message>
        <source>Neither result is better, so whoever is further under wins. {margins}.</source>
        <translation>Aucun résultat n’est meilleur&#xa0;: la plus grande marge l’emporte. {margins}.</translation>
    </message>
    <message>
        <source>Neither wins.</source>
        <translation>Aucun ne l’emporte.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Never brutal. Once badly hurt, defends every other turn.</source>
        <translation>Jamais d’attaque brutale. À mi-santé, se défend un tour sur deux.</translation>
    </message>
    <message>
        <source>Never shown to the players</source>
        <translation>Jamais montrées aux joueurs</translation>
    </message>
    <message>
        <source>Never uses a door where there is a window.</source>
        <translation>Ne prend jamais la porte quand il y a une fenêtre.</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Nouvelle campagne</translation>
    </message>
    <message>
        <source>New campaign…</source>
        <translation>Nouvelle campagne…</translation>
    </message>
    <message>
        <source>New characteristic</source>
        <translation>Nouvelle caractéristique</translation>
    </message>
    <message>
        <source>New characters</source>
        <translation>Nouveaux personnages</translation>
    </message>
    <message>
        <source>New condition</source>
        <translation>Nouvel état</translation>
    </message>
    <message>
        <source>New effect</source>
        <translation>Nouvel effet</translation>
    </message>
    <message>
        <source>New encounter</source>
        <translation>Nouvelle rencontre</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Nouvelle soirée</translation>
    </message>
    <message>
        <source>New foe</source>
        <translation>Nouvel adversaire</translation>
    </message>
    <message>
        <source>New foe from this one…</source>
        <translation>Nouvel adversaire sur ce modèle…</translation>
    </message>
    <message>
        <source>New foe…</source>
        <translation>Nouvel adversaire…</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Nouveau groupement</translation>
    </message>
    <message>
        <source>New hero</source>
        <translation>Nouveau héros</translation>
    </message>
    <message>
        <source>New hero…</source>
        <translation>Nouveau héros…</translation>
    </message>
    <message>
        <source>New item</source>
        <translation>Nouvel élément</translation>
    </message>
    <message>
        <source>New item…</source>
        <translation>Nouvel objet…</translation>
    </message>
    <message>
        <source>New page</source>
        <translation>Nouvelle page</translation>
    </message>
    <message>
        <source>New plans</source>
        <translation>Nouveaux plans de combat</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nouveau joueur</translation>
    </message>
    <message>
        <source>New side…</source>
        <translation>Nouveau camp…</translation>
    </message>
    <message>
        <source>New skill</source>
        <translation>Nouvelle compétence</translation>
    </message>
    <message>
        <source>New talent</source>
        <translation>Nouveau talent</translation>
    </message>
    <message>
        <source>New target</source>
        <translation>Nouvelle cible</translation>
    </message>
    <message>
        <source>Next blow</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Next column</source>
        <translation>Colonne suivante</translation>
    </message>
    <message>
        <source>Next pass, as things stand</source>
        <translation>Passe suivante, en l’état</translation>
    </message>
    <message>
        <source>Next test</source>
        <translation>Test suivant</translation>
    </message>
    <message>
        <source>Next: {name}</source>
        <translation>Suite&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Next: {step}</source>
        <translation>Suite&#xa0;: {step}</translation>
    </message>
    <message>
        <source>Night hunter</source>
        <translation>Chasseur nocturne</translation>
    </message>
    <message>
        <source>Nimble targets</source>
        <translation>Les cibles agiles</translation>
    </message>
    <message>
        <source>No after-effect is kept.</source>
        <translation>Aucune séquelle ne reste.</translation>
    </message>
    <message>
        <source>No armour or shield.</source>
        <translation>Ni armure ni bouclier.</translation>
    </message>
    <message>
        <source>No armour.</source>
        <translation>Pas d’armure.</translation>
    </message>
    <message>
        <source>No backup</source>
        <translation>Pas de sauvegarde</translation>
    </message>
    <message>
        <source>No blow expected in return</source>
        <translation>Aucun coup attendu en retour</translation>
    </message>
    <message>
        <source>No change is needed.</source>
        <translation>Il n’y a rien à changer.</translation>
    </message>
    <message>
        <source>No clear difference</source>
        <translation>Pas de différence nette</translation>
    </message>
    <message>
        <source>No column gives a figure of the game, so the items take the defaults: {figures}</source>
        <translation>Aucune colonne ne donne de valeur du jeu&#xa0;; les objets prennent donc les valeurs par défaut&#xa0;: {figures}</translation>
    </message>
    <message>
        <source>No column is headed “name”.</source>
        <translation>Aucune colonne n’a pour titre «&#xa0;nom&#xa0;».</translation>
    </message>
    <message>
        <source>No column is headed “{heading}”.</source>
        <translation>Aucune colonne ne s’intitule «&#xa0;{heading}&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>No fault in %n file(s).</source>
        <translation>
            <numerusform>Aucune erreur dans %n fichier.</numerusform>
            <numerusform>Aucune erreur dans %n fichiers.</numerusform>
        </translation>
    </message>
    <message>
        <source>No foe yet</source>
        <translation>Pas encore d’adversaire</translation>
    </message>
    <message>
        <source>No font on this computer can draw these characters, which print as boxes: {characters}</source>
        <translation>Aucune police de cet ordinateur ne contient ces caractères, qui s’impriment comme des rectangles&#xa0;: {characters}</translation>
    </message>
    <message>
        <source>No hero is waiting for your approval.</source>
        <translation>Aucun personnage n’attend votre validation.</translation>
    </message>
    <message>
        <source>No hero’s sheet has changed since it was last printed.</source>
        <translation>Aucune fiche de héros n’a changé depuis sa dernière impression.</translation>
    </message>
    <message>
        <source>No item here</source>
        <translation>Aucun élément ici</translation>
    </message>
    <message>
        <source>No leader</source>
        <translation>Pas de chef</translation>
    </message>
    <message>
        <source>No longer able to fight.</source>
        <translation>N’est plus en état de se battre.</translation>
    </message>
    <message>
        <source>No magic to defend with</source>
        <translation>Pas de magie pour se défendre</translation>
    </message>
    <message>
        <source>No obstacles</source>
        <translation>Sans obstacles</translation>
    </message>
    <message>
        <source>No opponent</source>
        <translation>Sans adversaire</translation>
    </message>
    <message>
        <source>No option</source>
        <translation>Sans option</translation>
    </message>
    <message>
        <source>No page has this name yet: click to make it.</source>
        <translation>Aucune page ne porte encore ce nom&#xa0;: cliquez pour la créer.</translation>
    </message>
    <message>
        <source>No page was changed.</source>
        <translation>Aucune page n’a changé.</translation>
    </message>
    <message>
        <source>No points are left to spend.</source>
        <translation>Il ne reste aucun point à dépenser.</translation>
    </message>
    <message>
        <source>No power</source>
        <translation>Aucun pouvoir</translation>
    </message>
    <message>
        <source>No program on this computer could open it.</source>
        <translation>Aucun programme de cet ordinateur n’a pu l’ouvrir.</translation>
    </message>
    <message>
        <source>No rank within reach makes a clear difference.</source>
        <translation>Aucun rang à portée ne fait de différence nette.</translation>
    </message>
    <message>
        <source>No rest</source>
        <translation>Sans repos</translation>
    </message>
    <message>
        <source>No rule has these words</source>
        <translation>Aucune règle ne contient ces mots</translation>
    </message>
    <message>
        <source>No shield can be used with it.</source>
        <translation>Elle interdit l’usage d’un bouclier.</translation>
    </message>
    <message>
        <source>No skill</source>
        <translation>Aucune compétence</translation>
    </message>
    <message>
        <source>No special</source>
        <translation>Sans spéciale</translation>
    </message>
    <message>
        <source>No visibility −5</source>
        <translation>Noir complet −5</translation>
    </message>
    <message>
        <source>No weapon that is carried uses it.</source>
        <translation>Aucune arme portée ne s’en sert.</translation>
    </message>
    <message>
        <source>No {name}</source>
        <translation>Sans {name}</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Nobody has a hero yet.</source>
        <translation>Personne n’a encore de héros.</translation>
    </message>
    <message>
        <source>Nobody holds it.</source>
        <translation>Sur aucune fiche.</translation>
    </message>
    <message>
        <source>Nobody is chosen yet.</source>
        <translation>Personne n’est encore choisi.</translation>
    </message>
    <message>
        <source>Nobody is here yet</source>
        <translation>Il n’y a encore personne</translation>
    </message>
    <message>
        <source>Nobody is left standing.</source>
        <translation>Plus personne n’est debout.</translation>
    </message>
    <message>
        <source>Nobody left standing</source>
        <translation>Plus personne debout</translation>
    </message>
    <message>
        <source>Nobody yet</source>
        <translation>Personne pour l’instant</translation>
    </message>
    <message>
        <source>None</source>
        <comment>choices</comment>
        <translation>Néant</translation>
    </message>
    <message>
        <source>None</source>
        <comment>selection</comment>
        <translation>Rien</translation>
    </message>
    <message>
        <source>None of the pages is in that range.</source>
        <translation>Aucune page ne se trouve dans cet intervalle.</translation>
    </message>
    <message>
        <source>None yet. To start with: {plan}</source>
        <translation>Aucun encore. Pour commencer&#xa0;: {plan}</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>narrow</comment>
        <translation>Norm.</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>attack</comment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Normal attack</source>
        <translation>Attaque normale</translation>
    </message>
    <message>
        <source>Normal attacks, Acrobatics, Stealth and Riding.</source>
        <translation>Les attaques normales, l’Acrobatie, la Discrétion et l’Équitation.</translation>
    </message>
    <message>
        <source>Normal, unless surprised</source>
        <translation>Normale, sauf surprise</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Pas du tout</translation>
    </message>
    <message>
        <source>Not being saved</source>
        <translation>Enregistrement interrompu</translation>
    </message>
    <message>
        <source>Not coming: {wave}.</source>
        <translation>Ne viendra pas&#xa0;: {wave}.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Non lue</translation>
    </message>
    <message>
        <source>Not set</source>
        <comment>plan</comment>
        <translation>Non précisé</translation>
    </message>
    <message>
        <source>Not tested by duels</source>
        <translation>Ce qu’un duel ne teste pas</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Non utilisées</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Note in {fight}: {words}</source>
        <translation>Note de «&#xa0;{fight}&#xa0;»&#xa0;: {words}</translation>
    </message>
    <message>
        <source>Note or apply…</source>
        <translation>Noter ou appliquer…</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Carnet</translation>
    </message>
    <message>
        <source>Notebook for the GM</source>
        <translation>Carnet du MJ</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Notes hold at most {limit} characters.</source>
        <translation>Les notes tiennent en {limit} caractères au plus.</translation>
    </message>
    <message>
        <source>Nothing adds to it</source>
        <translation>Rien ne s’y ajoute</translation>
    </message>
    <message>
        <source>Nothing changes.</source>
        <translation>Rien ne change.</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Il ne s’est encore rien passé.</translation>
    </message>
    <message>
        <source>Nothing here.</source>
        <translation>Rien ici.</translation>
    </message>
    <message>
        <source>Nothing is filled in on this form. It may have been saved without its changes.</source>
        <translation>Rien n’est rempli sur ce formulaire. Il a peut-être été enregistré sans ses modifications.</translation>
    </message>
    <message>
        <source>Nothing is lost: the whole campaign can be saved again.</source>
        <translation>Rien n’est perdu&#xa0;: toute la campagne peut être réenregistrée.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Aucun résultat.</translation>
    </message>
    <message>
        <source>Nothing of this bout is kept (Esc)</source>
        <translation>Rien de cet assaut n’est conservé (Échap)</translation>
    </message>
    <message>
        <source>Nothing that is carried allows it.</source>
        <translation>Rien dans l’équipement ne le permet.</translation>
    </message>
    <message>
        <source>Nothing that is carried allows {special}.</source>
        <translation>Rien dans l’équipement ne permet {special}.</translation>
    </message>
    <message>
        <source>Nothing that this hero has started on can go higher. Try a new talent.</source>
        <translation>Rien de ce que ce personnage a commencé ne peut monter. Essayez un nouveau talent.</translation>
    </message>
    <message>
        <source>Nothing to forecast</source>
        <translation>Rien à pronostiquer</translation>
    </message>
    <message>
        <source>Nothing to import</source>
        <translation>Rien à importer</translation>
    </message>
    <message>
        <source>Nothing to point out.</source>
        <translation>Rien à signaler.</translation>
    </message>
    <message>
        <source>Nothing to print</source>
        <translation>Rien à imprimer</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Rien n’a été modifié</translation>
    </message>
    <message>
        <source>Noticing an ambush, a track or a detail.</source>
        <translation>Remarquer une embuscade, une piste ou un détail.</translation>
    </message>
    <message>
        <source>Noticing things</source>
        <translation>Avoir l’œil</translation>
    </message>
    <message>
        <source>Noticing things before they hit you.</source>
        <translation>Remarquer les choses avant de les prendre dans la figure.</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novice</translation>
    </message>
    <message>
        <source>Number of dice</source>
        <translation>Nombre de dés</translation>
    </message>
    <message>
        <source>OUT.pdf</source>
        <translation>SORTIE.pdf</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>Obstacles</translation>
    </message>
    <message>
        <source>Obstacles lower every dodge, and ATT by the weapon&apos;s reach.</source>
        <translation>Les obstacles baissent toute esquive, et l’ATT de l’allonge de l’arme.</translation>
    </message>
    <message>
        <source>Obstacles −{penalty}</source>
        <translation>Obstacles −{penalty}</translation>
    </message>
    <message>
        <source>Occasion</source>
        <translation>Occasion</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Odds and advice</source>
        <translation>Chances et conseils</translation>
    </message>
    <message>
        <source>Of its own: up to half the linked skill</source>
        <translation>Personnelles&#xa0;: jusqu’à la moitié de la compétence liée</translation>
    </message>
    <message>
        <source>Offended cook</source>
        <translation>Cuisinière vexée</translation>
    </message>
    <message>
        <source>Offensive combination</source>
        <translation>Combinaison offensive</translation>
    </message>
    <message>
        <source>Offered after a fight; the GM has the last word.</source>
        <translation>Proposé après un combat&#xa0;; le MJ a le dernier mot.</translation>
    </message>
    <message>
        <source>Ogre</source>
        <translation>Ogre</translation>
    </message>
    <message>
        <source>Old dragon</source>
        <translation>Vieux dragon</translation>
    </message>
    <message>
        <source>Old tales</source>
        <translation>Légendes</translation>
    </message>
    <message>
        <source>On</source>
        <comment>whom</comment>
        <translation>Sur</translation>
    </message>
    <message>
        <source>On a 1</source>
        <translation>Sur un 1</translation>
    </message>
    <message>
        <source>On a 10</source>
        <translation>Sur un 10</translation>
    </message>
    <message>
        <source>On a critical, the player says what happens. An intermediate is very well done. On a fumble, the worst happens.</source>
        <translation>Sur une critique, le joueur raconte ce qui se passe. Une intermédiaire est très bien réussie. Sur un échec critique, le pire arrive.</translation>
    </message>
    <message>
        <source>On a sheet, or as an action in a fight. Each use takes one.</source>
        <translation>Sur une fiche, ou comme action en combat. Chaque usage en consomme un.</translation>
    </message>
    <message>
        <source>On an unfamiliar mount, Riding takes this penalty until 8 hours of travel or an hour of fighting have passed. Only a Piorad can ride a chagar.</source>
        <translation>Sur une monture inhabituelle, l’Équitation subit ce malus jusqu’à 8 heures de route ou une heure de combat. Seul un Piorad peut monter un chagar.</translation>
    </message>
    <message>
        <source>On closing</source>
        <translation>À la fermeture</translation>
    </message>
    <message>
        <source>On loose ground, sand or mud in the eyes lowers all the target&apos;s scores.</source>
        <translation>Sur sol meuble, du sable ou de la boue dans les yeux baisse tous les scores de la cible.</translation>
    </message>
    <message>
        <source>On opening</source>
        <translation>À l’ouverture</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Sur papier</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>À la demande</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>Au sol</translation>
    </message>
    <message>
        <source>On the right: what one more costs and, in green, the wins in 100 that it adds.</source>
        <translation>À droite&#xa0;: le prix d’un cran de plus et, en vert, les victoires sur 100 qu’il ajoute.</translation>
    </message>
    <message>
        <source>On the sheet an attack special follows the best melee skill; in a fight, that of the weapon in hand.</source>
        <translation>Sur la fiche, une spéciale d’attaque suit la meilleure compétence de mêlée&#xa0;; en combat, celle de l’arme en main.</translation>
    </message>
    <message>
        <source>On the sheet, Endurance and Initiative are instead 1d6 + 2 each.</source>
        <translation>Sur la fiche, l’Endurance et l’Initiative valent plutôt 1d6 + 2 chacune.</translation>
    </message>
    <message>
        <source>On the sheet, a green figure is what one more adds.</source>
        <translation>Sur la fiche, en vert&#xa0;: ce qu’apporte un cran de plus.</translation>
    </message>
    <message>
        <source>On the sheet, average Endurance and Initiative each with a roll of 1d6 + 2.</source>
        <translation>Sur la fiche, faites pour l’Endurance et l’Initiative la moyenne avec un jet de 1d6 + 2.</translation>
    </message>
    <message>
        <source>On their screen</source>
        <translation>Sur leur écran</translation>
    </message>
    <message>
        <source>On this hero</source>
        <translation>Pour ce héros</translation>
    </message>
    <message>
        <source>On to {round}</source>
        <translation>Passer à&#xa0;: {round}</translation>
    </message>
    <message>
        <source>Once the dice have fallen, it counts from the next pass.</source>
        <translation>Une fois les dés lancés, le changement compte à la passe suivante.</translation>
    </message>
    <message>
        <source>Once {each}</source>
        <translation>Une fois {each}</translation>
    </message>
    <message>
        <source>One a pass, and up to half of its simple skill.</source>
        <translation>Une par passe, et jusqu’à la moitié de sa compétence simple.</translation>
    </message>
    <message>
        <source>One a pass, and up to half of its simple skill. Most need a melee weapon in hand.</source>
        <translation>Une par passe, et jusqu’à la moitié de sa compétence simple. La plupart demandent une arme de mêlée en main.</translation>
    </message>
    <message>
        <source>One blow at each target. ATT loses 6 − its rank, and 1 for each target beyond the second.</source>
        <translation>Un coup sur chaque cible. L’ATT perd 6 − son rang, et 1 par cible au-delà de la deuxième.</translation>
    </message>
    <message>
        <source>One blow or shot: the number to roll under, and the damage.</source>
        <translation>Un coup ou un tir&#xa0;: le seuil et les dégâts.</translation>
    </message>
    <message>
        <source>One defence that succeeds is enough to stop a blow. The table of options only applies to it when the blow is your own opponent&apos;s.</source>
        <translation>Une seule défense réussie suffit à arrêter un coup. La table des options ne s’y applique que si le coup vient de votre adversaire désigné.</translation>
    </message>
    <message>
        <source>One dose, to smear on a weapon.</source>
        <translation>Une dose, dont enduire une arme.</translation>
    </message>
    <message>
        <source>One fewer</source>
        <translation>Un de moins</translation>
    </message>
    <message>
        <source>One lamp still burns. Four drinkers put down their cups at the same time.</source>
        <translation>Une seule lampe brûle encore. Quatre buveurs posent leur gobelet en même temps.</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Un de plus</translation>
    </message>
    <message>
        <source>One more action for a minute</source>
        <translation>Une action de plus pendant une minute</translation>
    </message>
    <message>
        <source>One more wound step</source>
        <translation>Un cran de blessure de plus</translation>
    </message>
    <message>
        <source>One of several from one sheet.</source>
        <translation>Partage sa fiche avec d’autres.</translation>
    </message>
    <message>
        <source>One roll of 3d10, shared among initiative, attack and defence as each fighter chooses.</source>
        <translation>Un seul jet de 3d10, que chaque combattant répartit entre initiative, attaque et défense.</translation>
    </message>
    <message>
        <source>One shot, then a pause to reload.</source>
        <translation>Un coup, puis le temps de recharger.</translation>
    </message>
    <message>
        <source>One spreadsheet (CSV)</source>
        <translation>Un seul tableau (CSV)</translation>
    </message>
    <message>
        <source>One workbook (Excel)</source>
        <translation>Un classeur (Excel)</translation>
    </message>
    <message>
        <source>One {name} fewer</source>
        <translation>{name}&#xa0;: en retirer 1</translation>
    </message>
    <message>
        <source>One {name} more</source>
        <translation>{name}&#xa0;: en ajouter 1</translation>
    </message>
    <message>
        <source>Only a dodge or a shield stops a shot. The table of options does not apply to shooting.</source>
        <translation>Seuls une esquive ou un bouclier arrêtent un tir. La table des options ne s’applique pas aux tirs.</translation>
    </message>
    <message>
        <source>Only a shorter weapon gets inside, and on equal INIT nothing changes. ATT and DEF suffer straight away; INIT, one pass later.</source>
        <translation>Seule une arme plus courte passe la garde, et à INIT égale rien ne change. L’ATT et la DEF en pâtissent aussitôt&#xa0;; l’INIT, une passe plus tard.</translation>
    </message>
    <message>
        <source>Only hidden fighters are left to face. Reveal them from their row&apos;s menu, or end the fight.</source>
        <translation>Il ne reste en face que des combattants cachés. Révélez-les par le menu de leur ligne, ou mettez fin au combat.</translation>
    </message>
    <message>
        <source>Only if it wounds</source>
        <translation>Seulement s’il blesse</translation>
    </message>
    <message>
        <source>Only sometimes</source>
        <translation>Seulement dans certains cas</translation>
    </message>
    <message>
        <source>Only the GM can change this. Leave creation mode first.</source>
        <translation>Ce changement est réservé au MJ. Quittez d’abord le mode création.</translation>
    </message>
    <message>
        <source>Only the attacker rolls 4d6. The number to roll under is Combat, plus the difference between Combat and the defender&apos;s Defence, or Dexterity for a missile.</source>
        <translation>Seul l’attaquant lance 4d6. Le seuil est son Combat, plus la différence entre son Combat et la Défense de la cible, ou sa Dextérité pour un projectile.</translation>
    </message>
    <message>
        <source>Only what is in the bin can be erased.</source>
        <translation>Seul le contenu de la corbeille peut être effacé.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>verb</comment>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Open a campaign</source>
        <translation>Ouvrir une campagne</translation>
    </message>
    <message>
        <source>Open a campaign…</source>
        <translation>Ouvrir une campagne…</translation>
    </message>
    <message>
        <source>Open the other version</source>
        <translation>Ouvrir l’autre version</translation>
    </message>
    <message>
        <source>Open the sample campaign</source>
        <translation>Ouvrir la campagne d’exemple</translation>
    </message>
    <message>
        <source>Open the sheet</source>
        <translation>Ouvrir la fiche</translation>
    </message>
    <message>
        <source>Open this test for the table</source>
        <translation>Ouvrir ce test pour la table</translation>
    </message>
    <message>
        <source>Opens from the saddle, lance in hand, under heavy armour. Much less to be feared on foot.</source>
        <translation>Engage en selle, lance au poing, sous une lourde armure. Bien moins redoutable à pied.</translation>
    </message>
    <message>
        <source>Opens other people’s doors, and is seldom there to be thanked.</source>
        <translation>Ouvre les portes des autres, et reste rarement pour les remerciements.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Opposed roll</source>
        <translation>Jet en contre</translation>
    </message>
    <message>
        <source>Opposed rolls</source>
        <translation>Jets en contre</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Option against option</source>
        <translation>Option contre option</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Or click for a picture.</source>
        <translation>Ou cliquez pour mettre une image.</translation>
    </message>
    <message>
        <source>Orc</source>
        <translation>Orque</translation>
    </message>
    <message>
        <source>Orc warlord</source>
        <translation>Seigneur de guerre orque</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Order INIT, ATT and DEF, then roll and add each die to its total. DEF is your Parry or your Dodge: say which first. A blow hits if ATT is above DEF, and deals the margin plus its damage.</source>
        <translation>Classez INIT, ATT et DEF, lancez, puis ajoutez chaque dé à son total. La DEF est votre Parade ou votre Esquive&#xa0;: annoncez laquelle. Un coup porte si l’ATT dépasse la DEF, et inflige la marge plus ses dégâts.</translation>
    </message>
    <message>
        <source>Order Secure, Feat and Speed, roll as in a fight, and add the skill to each die. You succeed if Secure reaches the difficulty, usually {difficulty}. The others are poor {band} below it, and remarkable {band} above.</source>
        <translation>Classez Assurer, Prouesse et Rapidité, lancez comme en combat et ajoutez la compétence à chaque dé. C’est réussi si Assurer atteint la difficulté, d’ordinaire {difficulty}. Les autres sont médiocres à {band} en dessous, remarquables à {band} au-dessus.</translation>
    </message>
    <message>
        <source>Order of attacks</source>
        <translation>Ordre des attaques</translation>
    </message>
    <message>
        <source>Order so far</source>
        <translation>Ordre provisoire</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <comment>foe</comment>
        <translation>Ordinaire</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Other attackers only lower DEF</source>
        <translation>Les autres attaquants baissent seulement la DEF</translation>
    </message>
    <message>
        <source>Other characteristic</source>
        <translation>Autre caractéristique</translation>
    </message>
    <message>
        <source>Other hand</source>
        <translation>Autre main</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>D’autres noms</translation>
    </message>
    <message>
        <source>Other powers</source>
        <translation>Autres pouvoirs</translation>
    </message>
    <message>
        <source>Other powers are written on the sheet, and the GM applies them.</source>
        <translation>Les autres pouvoirs sont notés sur la fiche, et le MJ les applique.</translation>
    </message>
    <message>
        <source>Other readings</source>
        <translation>Autres lectures</translation>
    </message>
    <message>
        <source>Other skill</source>
        <translation>Autre compétence</translation>
    </message>
    <message>
        <source>Other skill, each rank</source>
        <translation>Autre compétence, par rang</translation>
    </message>
    <message>
        <source>Other skills</source>
        <translation>Autres compétences</translation>
    </message>
    <message>
        <source>Others who attack at that same instant have it too, once each.</source>
        <translation>Ceux qui attaquent au même instant en profitent aussi, une fois chacun.</translation>
    </message>
    <message>
        <source>Otherwise a bonus above 0 counts only towards the move&apos;s threshold.</source>
        <translation>Sinon, un bonus positif ne compte que pour le seuil du coup.</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Autre…</translation>
    </message>
    <message>
        <source>Out of the fight, with no wound.</source>
        <translation>Hors de combat, sans blessure.</translation>
    </message>
    <message>
        <source>Out of the melee, a fighter can neither strike nor be struck hand to hand. Drawing off takes an action. So does closing in, which brings the fighter back to the melee, or catches up with one distant foe.</source>
        <translation>Hors de la mêlée, un combattant ne peut ni frapper ni être frappé au corps à corps. S’éloigner prend une action. S’approcher aussi&#xa0;: le combattant revient dans la mêlée, ou rattrape un adversaire éloigné.</translation>
    </message>
    <message>
        <source>Out of the melee: only shots come or go.</source>
        <translation>Hors de la mêlée&#xa0;: seuls les tirs vont et viennent.</translation>
    </message>
    <message>
        <source>Out of the melee: only shots come or go. Crossing the gap, either way, costs the pass&apos;s action, unless the fighter leaps.</source>
        <translation>Hors de la mêlée&#xa0;: seuls les tirs vont et viennent. Franchir l’écart, dans un sens ou l’autre, coûte l’action de la passe, sauf d’un bond.</translation>
    </message>
    <message>
        <source>Out:</source>
        <translation>Hors de combat&#xa0;:</translation>
    </message>
    <message>
        <source>Outlaw huntress</source>
        <translation>Chasseresse hors-la-loi</translation>
    </message>
    <message>
        <source>Outlaws</source>
        <translation>Hors-la-loi</translation>
    </message>
    <message>
        <source>Outnumbered</source>
        <translation>Surnombre</translation>
    </message>
    <message>
        <source>Outnumbering</source>
        <translation>Surnombre</translation>
    </message>
    <message>
        <source>Outside combat, a skill&apos;s base is {base}%. The list is open.</source>
        <translation>Hors combat, la base d’une compétence est de {base}&#xa0;%. La liste est ouverte.</translation>
    </message>
    <message>
        <source>Over the roofs</source>
        <translation>Par les toits</translation>
    </message>
    <message>
        <source>Over three on one</source>
        <translation>Plus de trois sur un</translation>
    </message>
    <message>
        <source>Over-polite duellist</source>
        <translation>Duelliste trop poli</translation>
    </message>
    <message>
        <source>Overrule a figure</source>
        <translation>Imposer un score</translation>
    </message>
    <message>
        <source>Overrule a figure…</source>
        <translation>Imposer un score…</translation>
    </message>
    <message>
        <source>Overrule its damage or a score…</source>
        <translation>Imposer ses dégâts ou un score…</translation>
    </message>
    <message>
        <source>Overruled</source>
        <translation>Imposé</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vue d’ensemble</translation>
    </message>
    <message>
        <source>Own special skills</source>
        <translation>Compétences spéciales maison</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message>
        <source>PREC</source>
        <translation>PREC</translation>
    </message>
    <message>
        <source>Pack hunter</source>
        <translation>Chasse en meute</translation>
    </message>
    <message>
        <source>Padded jacket</source>
        <translation>Gambison</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Page {number}</source>
        <translation>Page {number}</translation>
    </message>
    <message>
        <source>Page {number} of {total}</source>
        <translation>Page {number} sur {total}</translation>
    </message>
    <message>
        <source>Pages of the notebook</source>
        <translation>Pages du carnet</translation>
    </message>
    <message>
        <source>Painless</source>
        <translation>Sans douleur</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Parry</source>
        <comment>narrow</comment>
        <translation>Par.</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Parade</translation>
    </message>
    <message>
        <source>Parry and strike back: ATT +1 a rank, for −2 DEF.</source>
        <translation>Parez et rendez le coup&#xa0;: ATT +1 par rang, pour −2 en DEF.</translation>
    </message>
    <message>
        <source>Parry from behind a shield: DEF +2, and +1 a rank, for −4 ATT.</source>
        <translation>Parez à l’abri du bouclier&#xa0;: DEF +2, et +1 par rang, pour −4 en ATT.</translation>
    </message>
    <message>
        <source>Parry with the targe and attack carefully: a long fight is yours.</source>
        <translation>Parez de la targe et attaquez prudemment&#xa0;: un long combat est à vous.</translation>
    </message>
    <message>
        <source>Parry, dodge and shields</source>
        <translation>Parade, esquive et boucliers</translation>
    </message>
    <message>
        <source>Parry: up to {cap} (half of {skill} {level})</source>
        <translation>Parade&#xa0;: jusqu’à {cap} (moitié de {skill} {level})</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Party wins {chance} · {verdict}</source>
        <translation>Victoire {chance} · {verdict}</translation>
    </message>
    <message>
        <source>Pass {number}</source>
        <translation>Passe {number}</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Passes</translation>
    </message>
    <message>
        <source>Past a limit</source>
        <translation>Hors limites</translation>
    </message>
    <message>
        <source>Past evenings</source>
        <translation>Soirées passées</translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <translation>Coller une image</translation>
    </message>
    <message>
        <source>Pasted rows</source>
        <translation>Lignes collées</translation>
    </message>
    <message>
        <source>Patter</source>
        <translation>Bagout</translation>
    </message>
    <message>
        <source>Pavise</source>
        <translation>Pavois</translation>
    </message>
    <message>
        <source>Paw</source>
        <comment>emblem</comment>
        <translation>Patte</translation>
    </message>
    <message>
        <source>Pecks the same calf as the goose beside it. Knows neither fear nor reason.</source>
        <translation>Pince le même mollet que sa voisine. Ne connaît ni la peur ni la raison.</translation>
    </message>
    <message>
        <source>Penalty when blinded</source>
        <translation>Malus d’aveuglement</translation>
    </message>
    <message>
        <source>People</source>
        <comment>nation</comment>
        <translation>Peuple</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Peuple</translation>
    </message>
    <message>
        <source>People, god-weapon, mount and scars</source>
        <translation>Peuple, Arme-Dieu, monture et cicatrices</translation>
    </message>
    <message>
        <source>Peoples</source>
        <translation>Peuples</translation>
    </message>
    <message>
        <source>Percentage</source>
        <translation>Pourcentage</translation>
    </message>
    <message>
        <source>Percentage of a spell</source>
        <translation>Pourcentage d’un sort</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Perception</translation>
    </message>
    <message>
        <source>Pick from the tables, with the GM&apos;s consent. Your first weapon is the one in hand.</source>
        <translation>Choisissez dans les tables, avec l’accord du MJ. Votre première arme est celle en main.</translation>
    </message>
    <message>
        <source>Pick the card that tempts you most: everything can be changed afterwards.</source>
        <translation>Choisissez la carte qui vous tente le plus&#xa0;: tout pourra être changé ensuite.</translation>
    </message>
    <message>
        <source>Pick up</source>
        <translation>Ramasser</translation>
    </message>
    <message>
        <source>Pick up own weapon</source>
        <translation>Ramasser son arme</translation>
    </message>
    <message>
        <source>Pick up: {item}</source>
        <translation>Ramasser&#xa0;: {item}</translation>
    </message>
    <message>
        <source>Pickaxe</source>
        <comment>emblem</comment>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Picked up: {what}</source>
        <translation>A ramassé&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Picks off the unshielded from the rear. Withdraws when the fight reaches him and goes badly.</source>
        <translation>Abat de l’arrière ceux qui n’ont pas de bouclier. Se replie quand la mêlée l’atteint et tourne mal.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Pictures ({pattern})</source>
        <translation>Images ({pattern})</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Image…</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Pointes</translation>
    </message>
    <message>
        <source>Pikeman</source>
        <translation>Piquier</translation>
    </message>
    <message>
        <source>Pin to the journal</source>
        <translation>Épingler au journal</translation>
    </message>
    <message>
        <source>Pine</source>
        <comment>emblem</comment>
        <translation>Sapin</translation>
    </message>
    <message>
        <source>Piorad raider</source>
        <translation>Hache piorad</translation>
    </message>
    <message>
        <source>Piorad reaver</source>
        <translation>Pillard piorad</translation>
    </message>
    <message>
        <source>Pistol</source>
        <translation>Pistolet</translation>
    </message>
    <message>
        <source>Place aimed at</source>
        <translation>Endroit visé</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>Plain dice</source>
        <translation>Dés libres</translation>
    </message>
    <message>
        <source>Plan</source>
        <comment>how a character fights</comment>
        <translation>Plan de combat</translation>
    </message>
    <message>
        <source>Plan and notes</source>
        <translation>Plan et notes</translation>
    </message>
    <message>
        <source>Plate and targe turn nearly every edge. Bring a mace, or get under his armour.</source>
        <translation>Harnois et targe détournent presque tous les tranchants. Prenez une masse, ou visez le défaut de l’armure.</translation>
    </message>
    <message>
        <source>Plate armour</source>
        <translation>Armure de plates</translation>
    </message>
    <message>
        <source>Plate armour makes daggers and arrows almost useless. His great axe fells a hero in a few blows.</source>
        <translation>Son harnois rend dagues et flèches presque vaines. Sa grande hache abat un héros en quelques coups.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play again from the start</source>
        <translation>Rejouer depuis le début</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jouer ce combat</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Personnage de</translation>
    </message>
    <message>
        <source>Played, or skipped</source>
        <translation>Déjà joué, ou sauté</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Players roll their own dice; foes follow a tactic, and their figures stay secret.</source>
        <translation>Les joueurs lancent leurs dés&#xa0;; les adversaires suivent une tactique, et leurs valeurs restent secrètes.</translation>
    </message>
    <message>
        <source>Players&apos; screen</source>
        <translation>Écran des joueurs</translation>
    </message>
    <message>
        <source>Playing the first fights…</source>
        <translation>Premiers combats en cours…</translation>
    </message>
    <message>
        <source>Poached in the lord’s woods until the lord noticed.</source>
        <translation>A braconné dans les bois du seigneur, jusqu’à ce qu’il s’en aperçoive.</translation>
    </message>
    <message>
        <source>Poacher</source>
        <translation>Braconnier</translation>
    </message>
    <message>
        <source>Point at a skill to see what it does. Click its name to read its rule.</source>
        <translation>Survolez une compétence pour voir son effet. Cliquez sur son nom pour lire sa règle.</translation>
    </message>
    <message>
        <source>Point costs</source>
        <translation>Coûts en points</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>budget</comment>
        <translation>Points</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>awarded</comment>
        <translation>Points</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>weapons</comment>
        <translation>Pointes</translation>
    </message>
    <message>
        <source>Points each</source>
        <translation>Points par héros</translation>
    </message>
    <message>
        <source>Points for a new hero, or 0 for no budget. The other limits are in the house rules.</source>
        <translation>Points à dépenser à la création, ou 0 pour se passer de budget. Les autres limites sont dans les règles maison.</translation>
    </message>
    <message>
        <source>Points for each hero</source>
        <translation>Points pour chaque héros</translation>
    </message>
    <message>
        <source>Points gained</source>
        <translation>Points acquis</translation>
    </message>
    <message>
        <source>Points given after creation, which add to the budget.</source>
        <translation>Points accordés après la création, qui s’ajoutent au budget.</translation>
    </message>
    <message>
        <source>Points in a combat skill</source>
        <translation>Points dans une compétence de combat</translation>
    </message>
    <message>
        <source>Points in another skill</source>
        <translation>Points dans une autre compétence</translation>
    </message>
    <message>
        <source>Points left</source>
        <translation>Points restants</translation>
    </message>
    <message>
        <source>Points spent</source>
        <translation>Points dépensés</translation>
    </message>
    <message>
        <source>Points to spend</source>
        <translation>Points à dépenser</translation>
    </message>
    <message>
        <source>Poison, fire, sleep: a condition for the one who is hit.</source>
        <translation>Poison, feu, sommeil&#xa0;: un état pour la cible touchée.</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Empoisonné</translation>
    </message>
    <message>
        <source>Poniard</source>
        <translation>Poignard</translation>
    </message>
    <message>
        <source>Pony</source>
        <translation>Poney</translation>
    </message>
    <message>
        <source>Pool for new characters</source>
        <translation>Points d’un nouveau personnage</translation>
    </message>
    <message>
        <source>Pool set by the GM</source>
        <translation>Points fixés par le MJ</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>Positions are not tracked. Moving is only logged, though it brings the fighter and a distant opponent within reach for the next turn. Whoever breaks off is gone for good.</source>
        <translation>Les positions ne sont pas suivies. Un déplacement est seulement noté dans le déroulé, mais il met le combattant au contact d’un adversaire éloigné pour le tour suivant. Qui rompt le combat ne revient pas.</translation>
    </message>
    <message>
        <source>Possessed bearer</source>
        <translation>Porteur possédé</translation>
    </message>
    <message>
        <source>Powder enthusiast</source>
        <translation>Tête brûlée</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Pouvoirs</translation>
    </message>
    <message>
        <source>Powers used today</source>
        <translation>Pouvoirs utilisés aujourd’hui</translation>
    </message>
    <message>
        <source>Practice bout</source>
        <translation>Assaut d’entraînement</translation>
    </message>
    <message>
        <source>Prepare</source>
        <comment>manual</comment>
        <translation>Préparer</translation>
    </message>
    <message>
        <source>Prepare the rewards</source>
        <translation>Préparer les récompenses</translation>
    </message>
    <message>
        <source>Present health</source>
        <translation>Santé actuelle</translation>
    </message>
    <message>
        <source>Present health: {health}</source>
        <translation>Santé actuelle&#xa0;: {health}</translation>
    </message>
    <message>
        <source>Press “Leave” (Esc) when you are done, or “Again” for another bout.</source>
        <translation>Cliquez sur «&#xa0;Quitter&#xa0;» (Échap) quand vous avez fini, ou sur «&#xa0;Recommencer&#xa0;» pour un autre assaut.</translation>
    </message>
    <message>
        <source>Prestige</source>
        <translation>Prestige</translation>
    </message>
    <message>
        <source>Prestige and scars</source>
        <translation>Prestige et cicatrices</translation>
    </message>
    <message>
        <source>Prestige for {name}</source>
        <translation>Prestige pour {name}</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Previous column</source>
        <translation>Colonne précédente</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Print the sheets that changed…</source>
        <translation>Imprimer les fiches modifiées…</translation>
    </message>
    <message>
        <source>Print their sheets…</source>
        <translation>Imprimer leurs fiches…</translation>
    </message>
    <message>
        <source>Printing needs the lp command. On Debian or Ubuntu: sudo apt install cups-client</source>
        <translation>L’impression demande la commande lp. Sous Debian ou Ubuntu&#xa0;: sudo apt install cups-client</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Impression…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorité</translation>
    </message>
    <message>
        <source>Priority and dice</source>
        <translation>Priorité et dés</translation>
    </message>
    <message>
        <source>Priority: best die first</source>
        <translation>Priorité&#xa0;: meilleur dé d’abord</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>Prone</source>
        <translation>Au sol</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Protection</translation>
    </message>
    <message>
        <source>Purse</source>
        <translation>Bourse</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Push back</source>
        <translation>Repousser</translation>
    </message>
    <message>
        <source>Push: {changes}</source>
        <translation>Relance&#xa0;: {changes}</translation>
    </message>
    <message>
        <source>Pushing changes next to nothing</source>
        <translation>Relancer ne change presque rien</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Ranger</translation>
    </message>
    <message>
        <source>Put away {item}</source>
        <translation>Ranger&#xa0;: {item}</translation>
    </message>
    <message>
        <source>Put first ({state})</source>
        <translation>Mettre en premier ({state})</translation>
    </message>
    <message>
        <source>Put in the bin</source>
        <translation>Mettre à la corbeille</translation>
    </message>
    <message>
        <source>Put in the bin: {what}</source>
        <translation>Mise à la corbeille&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Put its own figures back</source>
        <translation>Remettre ses valeurs d’origine</translation>
    </message>
    <message>
        <source>Put that chip first</source>
        <translation>Mettre ce jeton en tête</translation>
    </message>
    <message>
        <source>Puts all his weight behind a claymore. Runs if he is the last one standing.</source>
        <translation>Met tout son poids derrière sa claymore. S’enfuit s’il reste seul debout.</translation>
    </message>
    <message>
        <source>Puts an ally under a kind star.</source>
        <translation>Place un allié sous une bonne étoile.</translation>
    </message>
    <message>
        <source>Puts the points that are left into what this hero has already started on.</source>
        <translation>Place les points restants dans ce que ce personnage a déjà commencé.</translation>
    </message>
    <message>
        <source>Pâl</source>
        <translation>Pâl</translation>
    </message>
    <message>
        <source>Pâlisse</source>
        <translation>Pâlisse</translation>
    </message>
    <message>
        <source>Qt could not start: {detail}</source>
        <translation>Qt n’a pas pu démarrer&#xa0;: {detail}</translation>
    </message>
    <message>
        <source>Quick</source>
        <comment>narrow</comment>
        <translation>Rap.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Quick</source>
        <comment>attack</comment>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Quick and slippery, and at his best in a dark alley. Runs at the first real wound.</source>
        <translation>Vif et fuyant, il excelle dans les ruelles sombres. Détale à la première vraie blessure.</translation>
    </message>
    <message>
        <source>Quick attack</source>
        <translation>Attaque rapide</translation>
    </message>
    <message>
        <source>Quick attacks</source>
        <translation>Les attaques rapides</translation>
    </message>
    <message>
        <source>Quick cutthroat</source>
        <translation>Coupe-jarret vif</translation>
    </message>
    <message>
        <source>Quick foes who get close</source>
        <translation>Les adversaires vifs qui viennent au contact</translation>
    </message>
    <message>
        <source>Quick to take offence. Owes the Black Boar two tables.</source>
        <translation>Prend vite la mouche. Doit deux tables au Sanglier noir.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <comment>emblem</comment>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Rage</source>
        <translation>Rage</translation>
    </message>
    <message>
        <source>Raiders</source>
        <translation>Pillards</translation>
    </message>
    <message>
        <source>Raises Might to</source>
        <translation>Porte la Puissance à</translation>
    </message>
    <message>
        <source>Random meeting</source>
        <translation>Rencontre aléatoire</translation>
    </message>
    <message>
        <source>Random meetings</source>
        <translation>Rencontres aléatoires</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Range of each figure</source>
        <translation>Bornes de chaque valeur</translation>
    </message>
    <message>
        <source>Ranger</source>
        <translation>Ranger</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Rank on a hero…</source>
        <translation>Classer pour un héros…</translation>
    </message>
    <message>
        <source>Rank {rank} needs {skill} at {level}</source>
        <translation>Le rang {rank} demande {skill} à {level}</translation>
    </message>
    <message>
        <source>Ranking: {kind}</source>
        <translation>Classement&#xa0;: {kind}</translation>
    </message>
    <message>
        <source>Rapier</source>
        <translation>Rapière</translation>
    </message>
    <message>
        <source>Rarely misses, and is easy to hit in return. It is a matter of who drops first.</source>
        <translation>Rate rarement, et se laisse facilement toucher. Reste à savoir qui tombera le premier.</translation>
    </message>
    <message>
        <source>Rat</source>
        <comment>emblem</comment>
        <translation>Rat</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Rations</source>
        <translation>Rations</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Allonge</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Réaction</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Réactions</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>À lire à voix haute</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Lue comme</translation>
    </message>
    <message>
        <source>Read as “{kind}”, though the headings also fit “{other}”.</source>
        <translation>Lu comme «&#xa0;{kind}&#xa0;», mais les en-têtes conviennent aussi à «&#xa0;{other}&#xa0;».</translation>
    </message>
    <message>
        <source>Read every book in the tower, and then the way out.</source>
        <translation>A lu tous les livres de la tour, puis trouvé la sortie.</translation>
    </message>
    <message>
        <source>Read it all</source>
        <translation>Tout lire</translation>
    </message>
    <message>
        <source>Read the attack roll&apos;s units digit on the weapon&apos;s letter. The letter moves by {brutal} for a brutal attack, {quick} for a quick one, {critical} for a critical and {charge} for a charge with a lance; by −1 with Strength {weak} or less, +1 from {strong} and +2 from {mighty}.</source>
        <translation>Lisez le chiffre des unités du jet d’attaque sur la lettre de l’arme. La lettre se décale de {brutal} pour une attaque brutale, {quick} pour une attaque rapide, {critical} pour un critique et {charge} pour une charge à la lance&#xa0;; de −1 avec une Force de {weak} ou moins, +1 à partir de {strong} et +2 à partir de {mighty}.</translation>
    </message>
    <message>
        <source>Read the files again</source>
        <translation>Relire les fichiers</translation>
    </message>
    <message>
        <source>Reading a god-weapon&apos;s powers from its appearance.</source>
        <translation>Deviner les pouvoirs d’une Arme-Dieu à son apparence.</translation>
    </message>
    <message>
        <source>Reading the sheets…</source>
        <translation>Lecture des fiches…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Ready for the GM</source>
        <translation>Fiche rendue</translation>
    </message>
    <message>
        <source>Ready to import: {what}</source>
        <translation>Prêt à importer&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Ready to roll.</source>
        <translation>Il ne reste qu’à lancer.</translation>
    </message>
    <message>
        <source>Ready-made heroes</source>
        <translation>Personnages prêts à jouer</translation>
    </message>
    <message>
        <source>Real dice, typed in</source>
        <translation>Vrais dés, saisis au clavier</translation>
    </message>
    <message>
        <source>Real fencers</source>
        <translation>Les vrais bretteurs</translation>
    </message>
    <message>
        <source>Really is almost as good as he says. Carries a pistol for those who doubt it.</source>
        <translation>Est vraiment presque aussi bon qu’il le dit. Garde un pistolet pour ceux qui en doutent.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Receive {what}</source>
        <translation>Recevoir {what}</translation>
    </message>
    <message>
        <source>Recent campaigns</source>
        <translation>Campagnes récentes</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Redirect a blow</source>
        <translation>Détourner un coup</translation>
    </message>
    <message>
        <source>Redirect the blow to</source>
        <translation>Détourner le coup vers</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Redo it</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Redo “{step}” instead</source>
        <translation>Rétablir plutôt «&#xa0;{step}&#xa0;»</translation>
    </message>
    <message>
        <source>Redo “{step}”?</source>
        <translation>Rétablir «&#xa0;{step}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Redo: {step}</source>
        <translation>Rétablir&#xa0;: {step}</translation>
    </message>
    <message>
        <source>Redone: {step}</source>
        <translation>Rétabli&#xa0;: {step}</translation>
    </message>
    <message>
        <source>Reedwick</source>
        <translation>Roselière</translation>
    </message>
    <message>
        <source>Refresh the sheets</source>
        <translation>Actualiser les fiches</translation>
    </message>
    <message>
        <source>Regeneration</source>
        <translation>Régénération</translation>
    </message>
    <message>
        <source>Regulars</source>
        <translation>Habitués</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Remembers the old songs, and which herbs they speak of.</source>
        <translation>Se souvient des vieux chants, et des herbes dont ils parlent.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove a fighter</source>
        <translation>Retirer un combattant</translation>
    </message>
    <message>
        <source>Remove from the fight</source>
        <translation>Retirer du combat</translation>
    </message>
    <message>
        <source>Remove the portrait</source>
        <translation>Retirer le portrait</translation>
    </message>
    <message>
        <source>Remove them all</source>
        <translation>Tout retirer</translation>
    </message>
    <message>
        <source>Remove this line (Ctrl+Delete)</source>
        <translation>Retirer cette ligne (Ctrl+Suppr)</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Retirer {name}</translation>
    </message>
    <message>
        <source>Removed: {what}</source>
        <translation>En moins&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Rename the campaign</source>
        <translation>Renommer la campagne</translation>
    </message>
    <message>
        <source>Rename the campaign…</source>
        <translation>Renommer la campagne…</translation>
    </message>
    <message>
        <source>Rename the side</source>
        <translation>Renommer le camp</translation>
    </message>
    <message>
        <source>Rename the side…</source>
        <translation>Renommer le camp…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Replace a fallen target</source>
        <translation>Remplacer une cible tombée</translation>
    </message>
    <message>
        <source>Replace them with the files</source>
        <translation>Remplacer par les fichiers</translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation>Remplace</translation>
    </message>
    <message>
        <source>Replaces what the capacities give. Leave it blank to derive it.</source>
        <translation>Remplace ce que donnent les capacités. Laissez vide pour la déduire.</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Remplacer…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Tout réinitialiser</translation>
    </message>
    <message>
        <source>Reset the house rules</source>
        <translation>Réinitialiser les règles maison</translation>
    </message>
    <message>
        <source>Reset {name}</source>
        <translation>Réinitialiser {name}</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>Resolve again</source>
        <translation>Résoudre de nouveau</translation>
    </message>
    <message>
        <source>Resolve all the blows</source>
        <translation>Résoudre tous les coups</translation>
    </message>
    <message>
        <source>Resolve one instant (Space)</source>
        <translation>Résoudre un seul instant (Espace)</translation>
    </message>
    <message>
        <source>Resolve the next blow</source>
        <translation>Résoudre le coup suivant</translation>
    </message>
    <message>
        <source>Resolve {round}</source>
        <translation>Résoudre&#xa0;: {round}</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Repos</translation>
    </message>
    <message>
        <source>Rest everyone</source>
        <translation>Repos pour tous</translation>
    </message>
    <message numerus="yes">
        <source>Rest for %n day(s)</source>
        <translation>
            <numerusform>%n jour de repos</numerusform>
            <numerusform>%n jours de repos</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurer…</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>Restauration de la sauvegarde…</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Resume the fight</source>
        <translation>Reprendre le combat</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>Review the heroes</source>
        <translation>Revue des héros</translation>
    </message>
    <message>
        <source>Review the heroes…</source>
        <translation>Revue des héros…</translation>
    </message>
    <message>
        <source>Reward of {fight}: {words}</source>
        <translation>Récompense de «&#xa0;{fight}&#xa0;»&#xa0;: {words}</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Récompenses</translation>
    </message>
    <message>
        <source>Rewards given</source>
        <translation>Récompenses données</translation>
    </message>
    <message>
        <source>Rewards…</source>
        <translation>Récompenses…</translation>
    </message>
    <message>
        <source>Rides with the raiders of the plains, and bows to no one.</source>
        <translation>Chevauche avec les pillardes des plaines, et ne s’incline devant personne.</translation>
    </message>
    <message>
        <source>Riding</source>
        <translation>Équitation</translation>
    </message>
    <message>
        <source>Riding and driving</source>
        <translation>Conduite</translation>
    </message>
    <message>
        <source>Right arm</source>
        <translation>Bras droit</translation>
    </message>
    <message>
        <source>Right leg</source>
        <translation>Jambe droite</translation>
    </message>
    <message>
        <source>Riposte</source>
        <translation>Parade-riposte</translation>
    </message>
    <message>
        <source>Robber knight</source>
        <translation>Chevalier pillard</translation>
    </message>
    <message>
        <source>Rogue</source>
        <translation>Filou</translation>
    </message>
    <message>
        <source>Rogue&apos;s Art</source>
        <translation>Art du Filou</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>noun</comment>
        <translation>Jet</translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>phase</comment>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>verb</comment>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Roll \ grade</source>
        <translation>Jet \ degré</translation>
    </message>
    <message>
        <source>Roll a d10, then a second one. A quick attacker may move each by up to 2.</source>
        <translation>Lancez un d10, puis un second. Une attaque rapide peut décaler chacun de 2 au plus.</translation>
    </message>
    <message>
        <source>Roll a d100</source>
        <translation>Lancer un d100</translation>
    </message>
    <message>
        <source>Roll a pool and share it among the four capacities, 2 to 15 in each.</source>
        <translation>Tirez un nombre de points et répartissez-le entre les quatre capacités, de 2 à 15 chacune.</translation>
    </message>
    <message>
        <source>Roll a second d100. A quick attacker chooses the place.</source>
        <translation>Lancez un second d100. Une attaque rapide choisit l’endroit.</translation>
    </message>
    <message>
        <source>Roll a ten-sided die to see who goes first.</source>
        <translation>Lancez un dé à dix faces pour savoir qui commence.</translation>
    </message>
    <message>
        <source>Roll again and add it; but a 1 makes the whole die a 1.</source>
        <translation>Relancer et additionner&#xa0;; mais un 1 ramène tout le dé à 1.</translation>
    </message>
    <message>
        <source>Roll another</source>
        <translation>En tirer un autre</translation>
    </message>
    <message>
        <source>Roll any dice, and add them up.</source>
        <translation>Lancez les dés de votre choix, et faites-en la somme.</translation>
    </message>
    <message>
        <source>Roll every die that was not typed.</source>
        <translation>Lancer tous les dés qui n’ont pas été saisis.</translation>
    </message>
    <message>
        <source>Roll for me</source>
        <translation>Lancer pour moi</translation>
    </message>
    <message>
        <source>Roll one die: with your Wisdom, it may master the pain.</source>
        <translation>Lancez un dé&#xa0;: avec votre Sagesse, il peut dominer la douleur.</translation>
    </message>
    <message>
        <source>Roll strictly under</source>
        <translation>Faire strictement moins</translation>
    </message>
    <message>
        <source>Roll that die again. A pushed 10 adds the new face, unless it is a 1. A 1 turns into a 10 on a 10, and into a critical failure on another 1.</source>
        <translation>Relancez ce dé. Un 10 relancé ajoute la nouvelle face, sauf si c’est un 1. Un 1 devient un 10 sur un 10, et un échec critique sur un autre 1.</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Lancer les dés</translation>
    </message>
    <message>
        <source>Roll the dice of a new hero</source>
        <translation>Lancer les dés de création</translation>
    </message>
    <message>
        <source>Roll the rest</source>
        <translation>Lancer le reste</translation>
    </message>
    <message>
        <source>Roll these dice (Space)</source>
        <translation>Lancer ces dés (Espace)</translation>
    </message>
    <message>
        <source>Roll this or less to defend</source>
        <translation>À ne pas dépasser pour vous défendre</translation>
    </message>
    <message>
        <source>Roll this or less to hit</source>
        <translation>À ne pas dépasser pour toucher</translation>
    </message>
    <message>
        <source>Roll three ten-sided dice, in any order.</source>
        <translation>Lancez trois dés à dix faces, dans n’importe quel ordre.</translation>
    </message>
    <message>
        <source>Roll under</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>Roll your own dice and type their faces, or have them rolled.</source>
        <translation>Lancez vos propres dés et tapez leurs faces, ou faites-les lancer.</translation>
    </message>
    <message>
        <source>Roll, or type the dice that were thrown.</source>
        <translation>Lancez, ou saisissez les dés jetés à la table.</translation>
    </message>
    <message>
        <source>Rolled: 1d6 + 2</source>
        <translation>Tirées&#xa0;: 1d6 + 2</translation>
    </message>
    <message>
        <source>Rolled: {faces}</source>
        <translation>Dés&#xa0;: {faces}</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Corde</translation>
    </message>
    <message>
        <source>Rope, tinderbox, 12 silver</source>
        <translation>Corde, briquet, 12 pièces d’argent</translation>
    </message>
    <message>
        <source>Rounding down is our reading. The target may be below 0 or above 100.</source>
        <translation>L’arrondi à l’inférieur est notre lecture. Le seuil peut passer sous 0 ou dépasser 100.</translation>
    </message>
    <message>
        <source>Rows are</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Rows are the attack&apos;s grade, and columns the defence&apos;s.</source>
        <translation>En ligne, le degré de l’attaque&#xa0;; en colonne, celui de la défense.</translation>
    </message>
    <message>
        <source>Rows are the attack&apos;s grade, and columns the defence&apos;s. W: wound steps. L: bonus to the location roll, or with * the place of the attacker&apos;s choice. D: defended, with a bonus to the defender&apos;s next action. †: cut from the source, and inferred.</source>
        <translation>En ligne, le degré de l’attaque&#xa0;; en colonne, celui de la défense. B&#xa0;: crans de blessure. L&#xa0;: bonus de localisation, ou avec * l’endroit au choix. D&#xa0;: défense réussie, avec un bonus à la prochaine action. †&#xa0;: absent de la source, et déduit.</translation>
    </message>
    <message>
        <source>Ruffian</source>
        <translation>Ruffian</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Rules reference</source>
        <translation>Mémento des règles</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Running away</source>
        <translation>Prendre ses jambes à son cou</translation>
    </message>
    <message>
        <source>Running, climbing and swimming.</source>
        <translation>Courir, grimper et nager.</translation>
    </message>
    <message>
        <source>Rushes in with a dagger and counts on numbers. Wears no armour, and a spear keeps him off.</source>
        <translation>Se rue dague au poing et compte sur le nombre. Il n’a pas d’armure, et une lance le tient à distance.</translation>
    </message>
    <message>
        <source>SYSTEM</source>
        <translation>SYSTÈME</translation>
    </message>
    <message>
        <source>Sabre teeth</source>
        <translation>Dents de sabre</translation>
    </message>
    <message>
        <source>Sabre-toothed tiger</source>
        <translation>Tigre à dents de sabre</translation>
    </message>
    <message>
        <source>Sack of salt</source>
        <translation>Sac de sel</translation>
    </message>
    <message>
        <source>Sample campaign</source>
        <translation>Campagne d’exemple</translation>
    </message>
    <message>
        <source>Sand, dust or mud, with which a fighter can blind another.</source>
        <translation>Du sable, de la poussière ou de la boue, pour aveugler un adversaire.</translation>
    </message>
    <message>
        <source>Sarissa</source>
        <translation>Sarisse</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Enregistrer une copie</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Enregistrer une copie…</translation>
    </message>
    <message>
        <source>Save again…</source>
        <translation>Réenregistrer…</translation>
    </message>
    <message>
        <source>Save as Markdown</source>
        <translation>Enregistrer en Markdown</translation>
    </message>
    <message>
        <source>Save as Markdown…</source>
        <translation>Enregistrer en Markdown…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Save it again here</source>
        <translation>Réenregistrer ici</translation>
    </message>
    <message>
        <source>Save mine here</source>
        <translation>Enregistrer la mienne ici</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Enregistré sous {name}.</translation>
    </message>
    <message>
        <source>Saved groups</source>
        <translation>Groupements retenus</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Sawing</source>
        <translation>Scier</translation>
    </message>
    <message>
        <source>Say who you are</source>
        <translation>Dites qui vous êtes</translation>
    </message>
    <message>
        <source>Says “after you”, parries, and apologises for the wound. Concedes gracefully when clearly beaten.</source>
        <translation>Dit «&#xa0;après vous&#xa0;», pare, et s’excuse de la blessure. S’incline avec grâce quand il est nettement battu.</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Écailles</translation>
    </message>
    <message>
        <source>Scar</source>
        <translation>Cicatrice</translation>
    </message>
    <message>
        <source>Scar: {place}</source>
        <translation>Cicatrice&#xa0;: {place}</translation>
    </message>
    <message>
        <source>Scars</source>
        <translation>Cicatrices</translation>
    </message>
    <message>
        <source>Scars are worn with pride: how much depends on where they are, and on the people.</source>
        <translation>Une cicatrice se porte avec fierté&#xa0;: son prestige dépend de sa place, et du peuple.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Scènes</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>Science</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Œil de faucon</translation>
    </message>
    <message>
        <source>Scripts ({pattern})</source>
        <translation>Scripts ({pattern})</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search everything</source>
        <translation>Chercher partout</translation>
    </message>
    <message>
        <source>Search, or name someone new: Odo like a guard</source>
        <translation>Cherchez, ou inventez quelqu’un&#xa0;: Odon comme un garde</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Fouille</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Second</translation>
    </message>
    <message>
        <source>Second d10</source>
        <translation>Second d10</translation>
    </message>
    <message>
        <source>Second face</source>
        <translation>Relance</translation>
    </message>
    <message>
        <source>Second of its name</source>
        <translation>Homonyme</translation>
    </message>
    <message>
        <source>Secure</source>
        <translation>Assurer</translation>
    </message>
    <message>
        <source>See the fight</source>
        <translation>Voir le combat</translation>
    </message>
    <message>
        <source>Seeing and hearing. Half of a shot and of Initiative.</source>
        <translation>Voir et entendre. La moitié d’un tir et de l’Initiative.</translation>
    </message>
    <message>
        <source>Sekeker fury</source>
        <translation>Furie sekeker</translation>
    </message>
    <message>
        <source>Sekeker war chief</source>
        <translation>Cheffe sekeker</translation>
    </message>
    <message>
        <source>Select several rows, or the whole side; Escape keeps one</source>
        <translation>Sélectionner plusieurs lignes, ou tout le camp&#xa0;; Échap n’en garde qu’une</translation>
    </message>
    <message>
        <source>Select the whole side</source>
        <translation>Sélectionner tout le camp</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Sellsword</source>
        <translation>Mercenaire</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Envoyé à l’imprimante.</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>Séparées par des virgules</translation>
    </message>
    <message>
        <source>Serrated</source>
        <translation>Dentelé</translation>
    </message>
    <message>
        <source>Serrated edge</source>
        <translation>Lame dentelée</translation>
    </message>
    <message>
        <source>Served the empire for ten years, and trusts drill more than gods.</source>
        <translation>A servi l’empire dix ans, et se fie plus à l’exercice qu’aux dieux.</translation>
    </message>
    <message>
        <source>Serves the goddess of war by hitting things until they agree. Wounds strengthen her faith.</source>
        <translation>Sert la déesse de la guerre en tapant jusqu’à ce qu’on soit d’accord. Les blessures raffermissent sa foi.</translation>
    </message>
    <message>
        <source>Set directly</source>
        <translation>Valeurs fixées</translation>
    </message>
    <message>
        <source>Set in this campaign, by the GM or by a player.</source>
        <translation>Fixé dans cette campagne, par le MJ ou par un joueur.</translation>
    </message>
    <message>
        <source>Set on the sheet</source>
        <translation>Fixé sur la fiche</translation>
    </message>
    <message>
        <source>Set your figures</source>
        <translation>Fixez vos valeurs</translation>
    </message>
    <message>
        <source>Sets fire to whatever he hits squarely. Pain feeds his fury, and he fights to the death.</source>
        <translation>Met le feu à tout ce qu’il touche de plein fouet. La douleur nourrit sa fureur, et il se bat jusqu’à la mort.</translation>
    </message>
    <message>
        <source>Setting up allies; beasts and roads</source>
        <translation>Aider ses alliés&#xa0;; les bêtes et les routes</translation>
    </message>
    <message>
        <source>Several characters are named “{name}”. Rename all but the one to update.</source>
        <translation>Plusieurs personnages s’appellent «&#xa0;{name}&#xa0;». Ne laissez ce nom qu’à celui à mettre à jour.</translation>
    </message>
    <message>
        <source>Several foes</source>
        <translation>Plusieurs adversaires</translation>
    </message>
    <message>
        <source>Share of a beaten foe&apos;s prestige (%)</source>
        <translation>Part du prestige d’un adversaire vaincu (%)</translation>
    </message>
    <message>
        <source>Share out evenly</source>
        <translation>Partager à parts égales</translation>
    </message>
    <message>
        <source>Share out the dice before rerolls</source>
        <translation>Répartir les dés avant les relances</translation>
    </message>
    <message>
        <source>Share out {what} each</source>
        <translation>Partager&#xa0;: {what} chacun</translation>
    </message>
    <message>
        <source>Share the dice among success, brilliance and speed.</source>
        <translation>Répartir les dés entre réussite, panache et rapidité.</translation>
    </message>
    <message>
        <source>Share them out</source>
        <translation>Répartir</translation>
    </message>
    <message>
        <source>Shared prestige</source>
        <translation>Prestige partagé</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Fiche</translation>
    </message>
    <message>
        <source>Sheet</source>
        <comment>of a character</comment>
        <translation>Fiche</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>Shield</source>
        <comment>emblem</comment>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>Shield bash</source>
        <translation>Coup de bouclier</translation>
    </message>
    <message>
        <source>Shield bearer</source>
        <translation>Porte-bouclier</translation>
    </message>
    <message>
        <source>Shield&apos;s parry</source>
        <translation>Parade au bouclier</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Boucliers</translation>
    </message>
    <message>
        <source>Shift+↑ ↓, Ctrl+A</source>
        <translation>Maj+↑ ↓, Ctrl+A</translation>
    </message>
    <message>
        <source>Shoot from a distance, at the foe that your friends are fighting.</source>
        <translation>Tirez de loin, sur l’adversaire que vos amis combattent.</translation>
    </message>
    <message>
        <source>Shoot from behind a friend: anyone who reaches you gets +20.</source>
        <translation>Tirez à l’abri d’un allié&#xa0;: qui vous atteint gagne +20.</translation>
    </message>
    <message>
        <source>Shoot the clumsy from afar, and take the axe when they close in.</source>
        <translation>Tirez de loin sur les lourdauds, et prenez la hache s’ils approchent.</translation>
    </message>
    <message>
        <source>Shoot with ATT, from any distance. Attacked in melee, you lose {penalty} ATT.</source>
        <translation>Tirez avec l’ATT, à toute distance. Si l’on vous attaque en mêlée, vous perdez {penalty} en ATT.</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Shooting first; woods and tracks</source>
        <translation>Tirer avant le contact&#xa0;; les bois et les pistes</translation>
    </message>
    <message>
        <source>Shooting in melee</source>
        <translation>Tir en mêlée</translation>
    </message>
    <message>
        <source>Shooting power</source>
        <translation>Pouvoir de tir</translation>
    </message>
    <message>
        <source>Shooting, seeing and tracking</source>
        <translation>Tirer, voir et pister</translation>
    </message>
    <message>
        <source>Shooting, spotting and hiding</source>
        <translation>Tirer, repérer et se cacher</translation>
    </message>
    <message>
        <source>Shooting; living off the land</source>
        <translation>Tirer&#xa0;; vivre de la nature</translation>
    </message>
    <message>
        <source>Shoots a heavy bolt, and is slow to reload.</source>
        <translation>Tire un lourd carreau, et se recharge lentement.</translation>
    </message>
    <message>
        <source>Shoots from afar, and takes both hands.</source>
        <translation>Tire de loin, et demande les deux mains.</translation>
    </message>
    <message>
        <source>Shoots from behind his friends. Reach him, and he has only a dagger.</source>
        <translation>Tire à l’abri de ses amis. Une fois rejoint, il n’a plus qu’une dague.</translation>
    </message>
    <message>
        <source>Short range</source>
        <translation>Portée courte</translation>
    </message>
    <message>
        <source>Short sword</source>
        <translation>Épée courte</translation>
    </message>
    <message>
        <source>Short-sighted gunner</source>
        <translation>Tireur myope</translation>
    </message>
    <message>
        <source>Shorten the coma</source>
        <translation>Réanimer</translation>
    </message>
    <message>
        <source>Shorten the convalescence</source>
        <translation>Accélérer la convalescence</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tirs</translation>
    </message>
    <message>
        <source>Shots can be dodged</source>
        <translation>Les tirs s’esquivent</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>to the players</comment>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Show a text to the players</source>
        <translation>Montrer un texte aux joueurs</translation>
    </message>
    <message>
        <source>Show a text…</source>
        <translation>Montrer un texte…</translation>
    </message>
    <message>
        <source>Show every die, and every score term by term</source>
        <translation>Afficher chaque dé, et chaque score terme à terme</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>En montrer moins</translation>
    </message>
    <message>
        <source>Show how this character fights</source>
        <translation>Voir ce que vaut ce personnage au combat</translation>
    </message>
    <message>
        <source>Show it again</source>
        <translation>Montrer de nouveau</translation>
    </message>
    <message>
        <source>Show it on the players’ screen</source>
        <translation>Montrer sur l’écran des joueurs</translation>
    </message>
    <message>
        <source>Show more heroes</source>
        <translation>Afficher plus de héros</translation>
    </message>
    <message>
        <source>Show the party</source>
        <translation>Montrer le groupe</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Leur montrer</translation>
    </message>
    <message>
        <source>Show these words to the players</source>
        <translation>Montrer ces mots aux joueurs</translation>
    </message>
    <message>
        <source>Show this character&apos;s portrait</source>
        <translation>Montrer le portrait de ce personnage</translation>
    </message>
    <message>
        <source>Show this fighter&apos;s portrait</source>
        <translation>Montrer le portrait de ce combattant</translation>
    </message>
    <message>
        <source>Show to the players</source>
        <translation>Montrer aux joueurs</translation>
    </message>
    <message>
        <source>Show what came before</source>
        <translation>Afficher ce qui précède</translation>
    </message>
    <message>
        <source>Shown: a picture.</source>
        <translation>Montré&#xa0;: une image.</translation>
    </message>
    <message>
        <source>Shown: “{words}”</source>
        <translation>Montré&#xa0;: «&#xa0;{words}&#xa0;»</translation>
    </message>
    <message>
        <source>Shrugs off light blows and flattens a fighter with one paw. Rages when hurt, and leaves only when near death.</source>
        <translation>Ignore les coups légers et couche un homme d’un revers de patte. Blessé, il enrage, et ne part que mourant.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Panneau latéral</translation>
    </message>
    <message>
        <source>Simple skill, each rank</source>
        <translation>Compétence simple, par rang</translation>
    </message>
    <message>
        <source>Simple skills</source>
        <translation>Compétences simples</translation>
    </message>
    <message>
        <source>Simple skills go up to 10, and each rank adds 1 to a score.</source>
        <translation>Les compétences simples vont jusqu’à 10, et chaque rang ajoute 1 à un score.</translation>
    </message>
    <message>
        <source>Situations</source>
        <translation>Situations</translation>
    </message>
    <message>
        <source>Size</source>
        <comment>file</comment>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Squelette</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Compétence</translation>
    </message>
    <message>
        <source>Skill and speed. Raises Combat, Defence, Initiative, Health and Mana, and dodges missiles.</source>
        <translation>Habileté et vivacité. Augmente le Combat, la Défense, l’Initiative, la santé et les points de magie, et esquive les projectiles.</translation>
    </message>
    <message>
        <source>Skill bonus</source>
        <translation>Bonus de compétence</translation>
    </message>
    <message>
        <source>Skill test</source>
        <translation>Test de compétence</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>Skills and tests</source>
        <translation>Compétences et tests</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Aller à la fin du récit</translation>
    </message>
    <message>
        <source>Skull</source>
        <comment>emblem</comment>
        <translation>Crâne</translation>
    </message>
    <message>
        <source>Slaver</source>
        <translation>Marchand d’esclaves</translation>
    </message>
    <message>
        <source>Sleep touch</source>
        <translation>Toucher soporifique</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Fronde</translation>
    </message>
    <message>
        <source>Slings stones, and takes up a cudgel only when it must. Falls to one or two good blows.</source>
        <translation>Joue de la fronde, et ne prend le gourdin que contraint. Tombe en un ou deux bons coups.</translation>
    </message>
    <message>
        <source>Slips a poisoned dagger through the gaps in armour. Vanishes as soon as the odds turn.</source>
        <translation>Glisse une dague empoisonnée au défaut de l’armure. Disparaît dès que la chance tourne.</translation>
    </message>
    <message>
        <source>Slow, and makes no effort to avoid a blow. It takes a great deal of hacking.</source>
        <translation>Lent, il ne fait rien pour éviter les coups. Il faut longtemps le tailler.</translation>
    </message>
    <message>
        <source>Slow, but his tree trunk can’t be parried and ignores armour. Lumbers off when the meal costs too much.</source>
        <translation>Lent, mais son tronc d’arbre ne se pare pas et ignore l’armure. S’éloigne quand le repas coûte trop cher.</translation>
    </message>
    <message>
        <source>Slowed</source>
        <translation>Ralenti</translation>
    </message>
    <message>
        <source>Slumber</source>
        <translation>Sommeil</translation>
    </message>
    <message>
        <source>Smelling salts</source>
        <translation>Sels à respirer</translation>
    </message>
    <message>
        <source>Smithing</source>
        <translation>Forge</translation>
    </message>
    <message>
        <source>Smitten: a gift</source>
        <translation>Conquis&#xa0;: un cadeau</translation>
    </message>
    <message>
        <source>Snow wolf</source>
        <translation>Loup des neiges</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <comment>emblem</comment>
        <translation>Flocon</translation>
    </message>
    <message>
        <source>So are {steps} wound steps, unless the sheet has a figure of its own.</source>
        <translation>{steps} crans de blessure aussi, à moins que la fiche n’ait sa propre valeur.</translation>
    </message>
    <message>
        <source>So good a defence adds {bonus} to the defender&apos;s next attack.</source>
        <translation>Une si belle défense ajoute {bonus} à sa prochaine attaque.</translation>
    </message>
    <message>
        <source>Sociability</source>
        <translation>Sociabilité</translation>
    </message>
    <message>
        <source>Some dice are still missing. Type them, or roll the rest (Ctrl+R).</source>
        <translation>Il manque des dés. Tapez-les, ou lancez le reste (Ctrl+R).</translation>
    </message>
    <message>
        <source>Some ideas: {skills}.</source>
        <translation>Quelques idées&#xa0;: {skills}.</translation>
    </message>
    <message>
        <source>Somebody asked for salt. Her frying pan stuns, and her temper only rises.</source>
        <translation>Quelqu’un a demandé du sel. Sa poêle étourdit, et sa colère ne fait que monter.</translation>
    </message>
    <message>
        <source>Someone asleep or held fast does not act, and is an undefended target.</source>
        <translation>Qui dort ou est immobilisé n’agit pas, et est une cible sans défense.</translation>
    </message>
    <message>
        <source>Someone without a sheet</source>
        <translation>Quelqu’un sans fiche</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Autre chose</translation>
    </message>
    <message>
        <source>Something else on the sheet was changed.</source>
        <translation>Autre chose a changé sur la fiche.</translation>
    </message>
    <message>
        <source>Something else…</source>
        <translation>Autre chose…</translation>
    </message>
    <message>
        <source>Something went wrong that should not have. All that was saved is safe, and you can go on.</source>
        <translation>Une erreur imprévue s’est produite. Tout ce qui était enregistré est intact, et vous pouvez continuer.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Space leaves a row out, and F2 changes what a column is read as.</source>
        <translation>Espace écarte une ligne, et F2 change la lecture d’une colonne.</translation>
    </message>
    <message>
        <source>Space ticks a line, a digit sets how many, F2 changes the side.</source>
        <translation>Espace coche une ligne, un chiffre donne le nombre, F2 change le camp.</translation>
    </message>
    <message>
        <source>Sparring foe</source>
        <translation>Adversaire d’entraînement</translation>
    </message>
    <message>
        <source>Sparring foes</source>
        <translation>Adversaires d’entraînement</translation>
    </message>
    <message>
        <source>Spear</source>
        <comment>emblem</comment>
        <translation>Lance</translation>
    </message>
    <message>
        <source>Spear closed in</source>
        <translation>Lance débordée</translation>
    </message>
    <message>
        <source>Spear fighter</source>
        <translation>Lance de caravane</translation>
    </message>
    <message>
        <source>Spear rule</source>
        <translation>Règle des lances</translation>
    </message>
    <message>
        <source>Spear: up to {cap} (half of {skill} {level})</source>
        <translation>Lance&#xa0;: jusqu’à {cap} (moitié de {skill} {level})</translation>
    </message>
    <message>
        <source>Spears</source>
        <translation>Lances</translation>
    </message>
    <message>
        <source>Spears and knives</source>
        <translation>Les lances et les couteaux</translation>
    </message>
    <message>
        <source>Spears, and maces that ignore armour</source>
        <translation>Les lances, et les masses qui ignorent l’armure</translation>
    </message>
    <message>
        <source>Spears, and subtlety</source>
        <translation>Les lances, et la subtilité</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Spéciale</translation>
    </message>
    <message>
        <source>Special moves</source>
        <translation>Coups spéciaux</translation>
    </message>
    <message>
        <source>Special skill</source>
        <translation>Compétence spéciale</translation>
    </message>
    <message>
        <source>Special skill, each rank</source>
        <translation>Compétence spéciale, par rang</translation>
    </message>
    <message>
        <source>Special skills</source>
        <translation>Compétences spéciales</translation>
    </message>
    <message>
        <source>Special skills and moves</source>
        <translation>Compétences et coups spéciaux</translation>
    </message>
    <message>
        <source>Special skills, one a pass, with: {weapon}</source>
        <translation>Compétences spéciales, une par passe ({weapon})</translation>
    </message>
    <message>
        <source>Specials of its own</source>
        <translation>Compétences spéciales personnelles</translation>
    </message>
    <message>
        <source>Speed</source>
        <comment>characteristic</comment>
        <translation>Rapidité</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidité</translation>
    </message>
    <message>
        <source>Speed and skill. Gives initiative, defence, and attacks with most weapons.</source>
        <translation>Vitesse et habileté. Donne l’initiative, la défense, et l’attaque avec la plupart des armes.</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Sort</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sorts</translation>
    </message>
    <message>
        <source>Spells, and manners</source>
        <translation>Les sorts, et les bonnes manières</translation>
    </message>
    <message numerus="yes">
        <source>Spend %n point(s)</source>
        <translation>
            <numerusform>Dépensez %n point</numerusform>
            <numerusform>Dépensez %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Spend an extra action point on aiming to get +20, and +4 to location. Whether a shot can be defended against is the GM&apos;s call.</source>
        <translation>Dépensez un point d’action de plus à viser pour avoir +20, et +4 en localisation. Au MJ de dire si l’on peut se défendre contre un tir.</translation>
    </message>
    <message>
        <source>Spend the rest</source>
        <translation>Dépenser le reste</translation>
    </message>
    <message>
        <source>Spend the rest for me</source>
        <translation>Dépenser le reste</translation>
    </message>
    <message>
        <source>Spent for nothing: {defences}.</source>
        <translation>En pure perte&#xa0;: {defences}.</translation>
    </message>
    <message>
        <source>Spent: {raised}.</source>
        <translation>Points placés&#xa0;: {raised}.</translation>
    </message>
    <message>
        <source>Spices quicken his hand, and his poniard is poisoned. He is not paid enough to die.</source>
        <translation>Les épices hâtent sa main, et son poignard est empoisonné. On ne le paie pas assez pour mourir.</translation>
    </message>
    <message>
        <source>Split evenly</source>
        <translation>À parts égales</translation>
    </message>
    <message>
        <source>Spotting</source>
        <translation>Repérage</translation>
    </message>
    <message>
        <source>Spreadsheets ({pattern})</source>
        <translation>Tableaux ({pattern})</translation>
    </message>
    <message>
        <source>Springs first, and leaves wounds that will not close. Gives up a prey that costs too much.</source>
        <translation>Bondit le premier, et laisse des plaies qui ne se ferment pas. Renonce à une proie qui coûte trop cher.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <comment>emblem</comment>
        <translation>Écureuil</translation>
    </message>
    <message>
        <source>Stack them</source>
        <translation>Cumuler</translation>
    </message>
    <message>
        <source>Stack {amount}</source>
        <translation>Cumuler {amount}</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Impasse</translation>
    </message>
    <message>
        <source>Stand in front, and strike whoever threatens your friends.</source>
        <translation>Tenez le premier rang, et frappez qui menace vos amis.</translation>
    </message>
    <message>
        <source>Stand up</source>
        <translation>Se relever</translation>
    </message>
    <message>
        <source>Stand up first</source>
        <translation>Se relever d’abord</translation>
    </message>
    <message>
        <source>Star</source>
        <comment>emblem</comment>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Start a campaign</source>
        <translation>Lancer une campagne</translation>
    </message>
    <message>
        <source>Start a new count</source>
        <translation>Remettre le compte à zéro</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Point de départ</translation>
    </message>
    <message>
        <source>Start from a ready effect</source>
        <translation>Partir d’un effet tout prêt</translation>
    </message>
    <message>
        <source>Start the bout</source>
        <translation>Commencer l’assaut</translation>
    </message>
    <message>
        <source>Starting purse</source>
        <translation>Bourse de départ</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Starts fights in the saddle</source>
        <translation>Commence les combats en selle</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Caractéristiques</translation>
    </message>
    <message>
        <source>Stats and skills</source>
        <translation>Caractéristiques et compétences</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Sur place</translation>
    </message>
    <message>
        <source>Stay at a distance behind a friend, and give ATT your best die.</source>
        <translation>Restez à distance derrière un allié, et donnez votre meilleur dé à l’ATT.</translation>
    </message>
    <message>
        <source>Staying afloat and crossing water.</source>
        <translation>Rester à flot et traverser l’eau.</translation>
    </message>
    <message>
        <source>Staying upright; meals and remedies</source>
        <translation>Rester debout&#xa0;; les repas et les remèdes</translation>
    </message>
    <message>
        <source>Stays behind shield and mail, and waits for a mistake. Holds his ground even when outnumbered.</source>
        <translation>Reste derrière bouclier et maille, et attend la faute. Tient sa position même sous le nombre.</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Discrétion</translation>
    </message>
    <message>
        <source>Steel from neck to foot: the best protection, and the heaviest.</source>
        <translation>De l’acier du cou aux pieds&#xa0;: la meilleure protection, et la plus lourde.</translation>
    </message>
    <message>
        <source>Steel pen</source>
        <translation>Plume d’acier</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>Steps</source>
        <comment>of a hero</comment>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Still to act, in order</source>
        <translation>Doivent encore agir, dans l’ordre</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Encore à venir</translation>
    </message>
    <message>
        <source>Sting</source>
        <translation>Dard</translation>
    </message>
    <message>
        <source>Stolen salt</source>
        <translation>Le sel volé</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Stop here.</source>
        <translation>S’en tenir là.</translation>
    </message>
    <message>
        <source>Stops a blow with a weapon or a shield.</source>
        <translation>Arrête un coup avec une arme ou un bouclier.</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Straight into a coma</source>
        <translation>Coma direct</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Strength and Wisdom</source>
        <translation>Force et Sagesse</translation>
    </message>
    <message>
        <source>Strength and Wisdom go from 1 to 10 and start at 5. Health starts at 20. The GM may set a budget of points.</source>
        <translation>La Force et la Sagesse vont de 1 à 10 et commencent à 5. La santé commence à 20. Le MJ peut fixer un budget de points.</translation>
    </message>
    <message>
        <source>Strength counts in shots</source>
        <translation>La Force compte dans les tirs</translation>
    </message>
    <message>
        <source>Strength for a lance in one hand</source>
        <translation>Force pour manier la lance à une main</translation>
    </message>
    <message>
        <source>Strength is exceptional from {strength}. A charge needs an opponent at whom the fighter did not strike last turn. Changing weapons is free.</source>
        <translation>La Force est exceptionnelle à partir de {strength}. On ne charge qu’un adversaire que l’on n’a pas attaqué au tour précédent. Changer d’arme est gratuit.</translation>
    </message>
    <message>
        <source>Strength moves the damage letter of a shot, as it does that of a blow.</source>
        <translation>La Force décale la lettre de dégâts d’un tir, comme celle d’un coup.</translation>
    </message>
    <message>
        <source>Strength of mind. Raises Magic, Health and Mana.</source>
        <translation>La force mentale. Augmente la Magie, la santé et les points de magie.</translation>
    </message>
    <message>
        <source>Strength or Wisdom, each point from 5</source>
        <translation>Force ou Sagesse, par point à partir de 5</translation>
    </message>
    <message>
        <source>Strength test</source>
        <translation>Jet de Force</translation>
    </message>
    <message>
        <source>Strength {strength}, Wisdom {wisdom}</source>
        <translation>Force {strength}, Sagesse {wisdom}</translation>
    </message>
    <message>
        <source>Strength, Dexterity, Will and Intelligence range from 1 to 24. Any capacity times 4 is a percentage.</source>
        <translation>Force, Dextérité, Volonté et Intelligence vont de 1 à 24. Toute capacité multipliée par 4 est un pourcentage.</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Frapper</translation>
    </message>
    <message>
        <source>Strike and keep your guard: DEF +1 a rank.</source>
        <translation>Frappez sans baisser la garde&#xa0;: DEF +1 par rang.</translation>
    </message>
    <message>
        <source>Strike brutally at every turn: two good blows are enough.</source>
        <translation>Frappez brutalement à chaque tour&#xa0;: deux bons coups suffisent.</translation>
    </message>
    <message>
        <source>Strike by surprise, and knock out whom you can.</source>
        <translation>Frappez par surprise, et assommez qui vous pouvez.</translation>
    </message>
    <message>
        <source>Strike first, and let them miss you.</source>
        <translation>Frappez en premier, et laissez-les vous manquer.</translation>
    </message>
    <message>
        <source>Strike harder: damage +1 a rank, for −1 ATT.</source>
        <translation>Frappez plus fort&#xa0;: dégâts +1 par rang, pour −1 en ATT.</translation>
    </message>
    <message>
        <source>Strike sooner: INIT +1 a rank. Not with a spear, nor a reach above 2.</source>
        <translation>Frappez plus tôt&#xa0;: INIT +1 par rang. Ni lance, ni allonge de plus de 2.</translation>
    </message>
    <message>
        <source>Strikes first, at the ankle, and lets the venom work. Any armour turns most of its bites.</source>
        <translation>Frappe la première, à la cheville, et laisse agir le venin. La moindre armure arrête la plupart de ses morsures.</translation>
    </message>
    <message>
        <source>Strikes first, with venomous jaws, and its scales turn light weapons. It takes a whole party.</source>
        <translation>Frappe la première, d’une gueule venimeuse, et ses écailles défient les armes légères. Il faut tout un groupe.</translation>
    </message>
    <message>
        <source>Strikes no blow once a foe has closed in.</source>
        <translation>Ne frappe plus une fois débordée par un adversaire.</translation>
    </message>
    <message>
        <source>Strikes no blow, and none is expected.</source>
        <translation>Ne porte aucun coup, et n’en attend aucun.</translation>
    </message>
    <message>
        <source>Striking first</source>
        <translation>Frapper en premier</translation>
    </message>
    <message>
        <source>Striking first, and often</source>
        <translation>Frapper en premier, et souvent</translation>
    </message>
    <message>
        <source>Strong</source>
        <comment>foe</comment>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Struck by {name}, each blow counted apart</source>
        <translation>Face à {name}, chaque coup compté à part</translation>
    </message>
    <message>
        <source>Studded leather</source>
        <translation>Cuir clouté</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Étourdi</translation>
    </message>
    <message>
        <source>Stunning</source>
        <translation>Étourdissant</translation>
    </message>
    <message>
        <source>Stunning blow</source>
        <translation>Coup étourdissant</translation>
    </message>
    <message numerus="yes">
        <source>Succeeds %n time(s) in 10 at an ordinary task.</source>
        <translation>
            <numerusform>Réussit une tâche ordinaire %n fois sur 10.</numerusform>
            <numerusform>Réussit une tâche ordinaire %n fois sur 10.</numerusform>
        </translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Success against {difficulty}.</source>
        <translation>Réussite contre {difficulty}.</translation>
    </message>
    <message>
        <source>Success −50%, critical −90%, fumble +50%.</source>
        <translation>Réussite −50&#xa0;%, critique −90&#xa0;%, échec critique +50&#xa0;%.</translation>
    </message>
    <message>
        <source>Success: none is kept. Fumble: a new one.</source>
        <translation>Réussite&#xa0;: aucune ne reste. Échec critique&#xa0;: une nouvelle.</translation>
    </message>
    <message>
        <source>Success: −10% and 5 health. Critical: no penalty and 10 health.</source>
        <translation>Réussite&#xa0;: −10&#xa0;% et 5 points de vie. Critique&#xa0;: aucun malus et 10 points de vie.</translation>
    </message>
    <message>
        <source>Successful tests, from which the GM may raise the value.</source>
        <translation>Les tests réussis, d’après lesquels le MJ peut augmenter la valeur.</translation>
    </message>
    <message>
        <source>Such as People, or Places/Town</source>
        <translation>Par exemple Gens, ou Lieux/Ville</translation>
    </message>
    <message>
        <source>Such as: {examples}.</source>
        <translation>Par exemple&#xa0;: {examples}.</translation>
    </message>
    <message>
        <source>Summary…</source>
        <translation>Bilan…</translation>
    </message>
    <message>
        <source>Sun</source>
        <comment>emblem</comment>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Sure blows; leading people</source>
        <translation>Les coups sûrs&#xa0;; mener les gens</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Surprise</translation>
    </message>
    <message>
        <source>Surprise counts for one attack, the first made on the surprised fighter. The attacker gets +10, and +2 to location. The surprised have −10 to perceive or defend.</source>
        <translation>La surprise vaut pour une attaque, la première portée contre qui est surpris. L’attaquant a +10, et +2 en localisation. Qui est surpris a −10 pour percevoir ou se défendre.</translation>
    </message>
    <message>
        <source>Surprise: +10 and L+2, defender −10. On the ground: −10, attackers L+2. Aimed shot: one more point, +20 and L+4. Knocking out: Vitality at −10 resists.</source>
        <translation>Surprise&#xa0;: +10 et L+2, défenseur −10. Au sol&#xa0;: −10, attaquants L+2. Tir visé&#xa0;: un point de plus, +20 et L+4. Assommer&#xa0;: on résiste en Vitalité à −10.</translation>
    </message>
    <message>
        <source>Surprised</source>
        <translation>Surprise</translation>
    </message>
    <message>
        <source>Surprised: no option</source>
        <translation>Surprise&#xa0;: sans option</translation>
    </message>
    <message>
        <source>Surrendered: {names}.</source>
        <translation>Reddition&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Survie</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Échanger</translation>
    </message>
    <message>
        <source>Swap the digits of the attack roll. A quick attacker chooses the place.</source>
        <translation>Inversez les chiffres du jet. Une attaque rapide choisit l’endroit.</translation>
    </message>
    <message>
        <source>Swashbuckler</source>
        <translation>Fine lame à panache</translation>
    </message>
    <message>
        <source>Swimming</source>
        <translation>Nage</translation>
    </message>
    <message>
        <source>Swing the great axe, and trust to your health.</source>
        <translation>Abattez la grande hache, et fiez-vous à votre santé.</translation>
    </message>
    <message>
        <source>Swing the mace: each wound that it deals is one step worse.</source>
        <translation>Abattez la masse&#xa0;: chacune de ses blessures compte un cran de plus.</translation>
    </message>
    <message>
        <source>Swinging from chandeliers</source>
        <translation>Se balancer aux lustres</translation>
    </message>
    <message>
        <source>Swings a stool leg that mail does nothing to soften. Sobers up and leaves once he is badly hurt.</source>
        <translation>Manie un pied de tabouret que la maille n’amortit pas. Dégrise et s’en va dès qu’il a vraiment mal.</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Épée</translation>
    </message>
    <message>
        <source>Sword</source>
        <comment>emblem</comment>
        <translation>Épée</translation>
    </message>
    <message>
        <source>Swore an oath to a house that no longer stands.</source>
        <translation>A prêté serment à une maison qui n’est plus.</translation>
    </message>
    <message>
        <source>Tabasse</source>
        <translation>Tabasse</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tableaux</translation>
    </message>
    <message>
        <source>Tactic</source>
        <translation>Tactique</translation>
    </message>
    <message>
        <source>Tactic, dice and retreat for the whole side</source>
        <translation>Tactique, dés et retraite de tout le camp</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Tags</source>
        <comment>a filter</comment>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Take</source>
        <comment>purchase</comment>
        <translation>Prendre</translation>
    </message>
    <message>
        <source>Take a blank sheet, and give your hero a name and a trade. Some ideas: {heroes}.</source>
        <translation>Prenez une fiche vierge, et donnez à votre personnage un nom et un métier. Quelques idées&#xa0;: {heroes}.</translation>
    </message>
    <message>
        <source>Take back</source>
        <comment>purchase</comment>
        <translation>Rendre</translation>
    </message>
    <message>
        <source>Take back {change}</source>
        <translation>Rendre {change}</translation>
    </message>
    <message>
        <source>Take out of the evening</source>
        <translation>Retirer de la soirée</translation>
    </message>
    <message>
        <source>Take out of the journal</source>
        <translation>Retirer du journal</translation>
    </message>
    <message>
        <source>Take the front with your sword, and speak for the party.</source>
        <translation>Prenez le premier rang, l’épée à la main, et parlez au nom du groupe.</translation>
    </message>
    <message>
        <source>Take the steps on the left in any order. Points buy what you can do, and coins what you carry: lower one thing to raise another. Everything can be undone.</source>
        <translation>Suivez les étapes de gauche dans l’ordre qui vous plaît. Les points paient ce que vous savez faire, et les pièces ce que vous portez&#xa0;: baissez une chose pour en monter une autre. Tout peut s’annuler.</translation>
    </message>
    <message>
        <source>Take the text or picture off</source>
        <translation>Retirer le texte ou l’image</translation>
    </message>
    <message>
        <source>Take {change}</source>
        <translation>Prendre {change}</translation>
    </message>
    <message>
        <source>Take {item} in place of {old}</source>
        <translation>Prendre {item} à la place de&#xa0;: {old}</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Subis</translation>
    </message>
    <message>
        <source>Taken from the damage of each blow.</source>
        <translation>Retirée des dégâts de chaque coup.</translation>
    </message>
    <message>
        <source>Taken from the number that an attacker must roll under.</source>
        <translation>Retirée du seuil de l’attaquant.</translation>
    </message>
    <message>
        <source>Taken out of the bin: {what}</source>
        <translation>Sortie de la corbeille&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Taken out of the fight by the GM.</source>
        <translation>Hors jeu, par décision du MJ.</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Takes no part and can&apos;t be targeted until revealed.</source>
        <translation>Ne participe pas et n’offre pas de cible avant de se montrer.</translation>
    </message>
    <message>
        <source>Takes the quick attack, unless that is next to useless.</source>
        <translation>Choisit l’attaque rapide, sauf si elle ne sert presque à rien.</translation>
    </message>
    <message>
        <source>Takes this game&apos;s budget, purse and ranges, so that no build beats all the others.</source>
        <translation>Adopte le budget, la bourse et les bornes de ce jeu, pour qu’aucun personnage n’écrase les autres.</translation>
    </message>
    <message>
        <source>Taking blows</source>
        <translation>Encaisser</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>Talent</translation>
    </message>
    <message>
        <source>Talents</source>
        <translation>Talents</translation>
    </message>
    <message>
        <source>Talk before anyone draws, and tend the wounded after.</source>
        <translation>Parlez avant qu’on dégaine, et soignez les blessés ensuite.</translation>
    </message>
    <message>
        <source>Tall spearman</source>
        <translation>Grand lancier</translation>
    </message>
    <message>
        <source>Tall stories</source>
        <translation>Histoires à dormir debout</translation>
    </message>
    <message>
        <source>Tallies</source>
        <translation>Coches</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Coches</translation>
    </message>
    <message numerus="yes">
        <source>Tally %n successful test(s)</source>
        <translation>
            <numerusform>Cocher %n test réussi</numerusform>
            <numerusform>Cocher %n tests réussis</numerusform>
        </translation>
    </message>
    <message>
        <source>Targe</source>
        <translation>Targe</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Target</source>
        <comment>number</comment>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>Target after the first attack</source>
        <translation>Cible après la première attaque</translation>
    </message>
    <message>
        <source>Target has no option</source>
        <translation>Cible sans option</translation>
    </message>
    <message>
        <source>Target on the ground</source>
        <translation>Cible au sol</translation>
    </message>
    <message>
        <source>Target or action</source>
        <translation>Cible ou action</translation>
    </message>
    <message>
        <source>Targets, in order</source>
        <translation>Cibles, dans l’ordre</translation>
    </message>
    <message>
        <source>Tavern brawler</source>
        <translation>Pilier de taverne</translation>
    </message>
    <message>
        <source>Tax collector</source>
        <translation>Percepteur</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Tell ({amount})</source>
        <translation>Raconter ({amount})</translation>
    </message>
    <message>
        <source>Tell the blows by itself</source>
        <translation>Raconter les coups automatiquement</translation>
    </message>
    <message>
        <source>Tell the next blow, or turn the page</source>
        <translation>Raconter le coup suivant, ou tourner la page</translation>
    </message>
    <message>
        <source>Tell this to the players</source>
        <translation>Dire aux joueurs</translation>
    </message>
    <message>
        <source>Ten metres of stout hemp.</source>
        <translation>Dix mètres de chanvre solide.</translation>
    </message>
    <message>
        <source>Tend someone in a coma or a convalescence. The selected character is the patient.</source>
        <translation>Soigner un coma ou une convalescence. Le patient est le personnage sélectionné.</translation>
    </message>
    <message>
        <source>Tending someone in a coma or a convalescence.</source>
        <translation>Soigner un coma ou une convalescence.</translation>
    </message>
    <message>
        <source>Tending wounds</source>
        <translation>Soigner</translation>
    </message>
    <message>
        <source>Tens keep exploding</source>
        <translation>Les 10 se relancent sans fin</translation>
    </message>
    <message>
        <source>Tens pushed</source>
        <translation>Les 10 sont relancés</translation>
    </message>
    <message>
        <source>Tenth</source>
        <translation>Dixième</translation>
    </message>
    <message>
        <source>Terrifying</source>
        <translation>Terrifiant</translation>
    </message>
    <message>
        <source>Test</source>
        <comment>mark</comment>
        <translation>Test</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Test outside combat</source>
        <translation>Jet hors combat</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Tests by the author of Ethorydwen, whose text is unsigned. Opposed rolls and combat are ours.</source>
        <translation>Les jets sont de l’auteur d’Ethorydwen, dont le texte n’est pas signé. Les jets en contre et le combat sont de nous.</translation>
    </message>
    <message>
        <source>Tests outside combat</source>
        <translation>Jets hors combat</translation>
    </message>
    <message>
        <source>Tests won: {counts}</source>
        <translation>Tests gagnés&#xa0;: {counts}</translation>
    </message>
    <message>
        <source>Tests, for each further step</source>
        <translation>Tests, par cran supplémentaire</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Text files ({pattern})</source>
        <translation>Fichiers texte ({pattern})</translation>
    </message>
    <message>
        <source>Text not saved</source>
        <translation>Texte non enregistré</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>That blow could knock you out. Roll a d100 to resist: the higher, the better.</source>
        <translation>Ce coup pourrait vous assommer. Lancez un d100 pour résister&#xa0;: plus c’est haut, mieux c’est.</translation>
    </message>
    <message>
        <source>That is all there is to it. Stop here, or fight to the end.</source>
        <translation>Vous savez l’essentiel. Arrêtez-vous là, ou allez jusqu’au bout.</translation>
    </message>
    <message>
        <source>That is the most for a new hero.</source>
        <translation>C’est le maximum à la création.</translation>
    </message>
    <message>
        <source>That is too far back to be resolved again. Undo to go further back.</source>
        <translation>C’est trop ancien pour être résolu de nouveau. Annulez pour remonter plus loin.</translation>
    </message>
    <message>
        <source>That very place</source>
        <translation>Pile l’endroit visé</translation>
    </message>
    <message>
        <source>That was a 1, then a 10. {advice}</source>
        <translation>C’était un 1, puis un 10. {advice}</translation>
    </message>
    <message>
        <source>The Black Boar</source>
        <translation>Le Sanglier noir</translation>
    </message>
    <message>
        <source>The GM may give more than +20 for an easy test. Anything easier succeeds without a roll.</source>
        <translation>Le MJ peut donner plus de +20 à un test facile. Tout ce qui est plus facile réussit sans jet.</translation>
    </message>
    <message>
        <source>The GM may invent specials. One is capped, paid for and declared like the others, and its effect holds for that pass. Its figures for each rank are multiplied by the rank, and added to the rest.</source>
        <translation>Le MJ peut inventer des compétences spéciales. Elles se plafonnent, se paient et se déclarent comme les autres, et leur effet vaut pour la passe. Leurs valeurs par rang sont multipliées par le rang, puis ajoutées au reste.</translation>
    </message>
    <message>
        <source>The GM must first carry a fight’s wounds back to this sheet.</source>
        <translation>Le MJ doit d’abord reporter sur cette fiche les blessures d’un combat.</translation>
    </message>
    <message>
        <source>The GM&apos;s last word</source>
        <translation>Le dernier mot du MJ</translation>
    </message>
    <message>
        <source>The GM&apos;s menu</source>
        <translation>Menu du MJ</translation>
    </message>
    <message>
        <source>The GM&apos;s menu, for this fighter and its side</source>
        <translation>Menu du MJ, pour ce combattant et son camp</translation>
    </message>
    <message>
        <source>The GM&apos;s menu…</source>
        <translation>Menu du MJ…</translation>
    </message>
    <message>
        <source>The PDF could not be made.</source>
        <translation>Le PDF n’a pas pu être créé.</translation>
    </message>
    <message>
        <source>The PDF has other gear, and may be older. The character keeps what it owns.</source>
        <translation>Le PDF porte un autre équipement, peut-être plus ancien. Le personnage garde ce qu’il possède.</translation>
    </message>
    <message>
        <source>The PDF would replace this file. Give it another name.</source>
        <translation>Le PDF remplacerait ce fichier. Donnez-lui un autre nom.</translation>
    </message>
    <message>
        <source>The Salt Road</source>
        <translation>La Route du sel</translation>
    </message>
    <message>
        <source>The after-effect stays, and the GM gives a new one.</source>
        <translation>La séquelle reste, et le MJ en donne une nouvelle.</translation>
    </message>
    <message>
        <source>The after-effect stays.</source>
        <translation>La séquelle reste.</translation>
    </message>
    <message>
        <source>The app rolls these dice. Click to type them instead.</source>
        <translation>L’application lance ces dés. Cliquez pour les taper vous-même.</translation>
    </message>
    <message>
        <source>The attack does not get the better of the defence.</source>
        <translation>L’attaque ne l’emporte pas sur la défense.</translation>
    </message>
    <message>
        <source>The attack has the better result, so it lands.</source>
        <translation>L’attaque a le meilleur résultat&#xa0;: elle porte.</translation>
    </message>
    <message>
        <source>The attack is good. Roll a d100 for your defence: at or under your chance, it is stopped.</source>
        <translation>L’attaque est réussie. Lancez un d100 pour votre défense&#xa0;: s’il ne dépasse pas votre chance, le coup est arrêté.</translation>
    </message>
    <message>
        <source>The attack roll: {results}.</source>
        <translation>Le jet d’attaque&#xa0;: {results}.</translation>
    </message>
    <message>
        <source>The attack&apos;s chance, less its roll, plus 1.</source>
        <translation>La chance de l’attaque, moins son jet, plus 1.</translation>
    </message>
    <message>
        <source>The attack&apos;s grade is not high enough to get through.</source>
        <translation>Le degré de l’attaque ne suffit pas pour passer.</translation>
    </message>
    <message>
        <source>The attack&apos;s grade less the defence&apos;s.</source>
        <translation>Le degré de l’attaque moins celui de la défense.</translation>
    </message>
    <message>
        <source>The attack&apos;s roll, which succeeded. Left blank, its units digit is rolled.</source>
        <translation>Le jet de l’attaque, qui a réussi. S’il est vide, son chiffre des unités est tiré.</translation>
    </message>
    <message>
        <source>The author&apos;s text is ambiguous here: this is our reading.</source>
        <translation>Le texte de l’auteur est ambigu sur ce point&#xa0;: ceci est notre lecture.</translation>
    </message>
    <message>
        <source>The back yard</source>
        <translation>L’arrière-cour</translation>
    </message>
    <message>
        <source>The backup of {date} is restored.</source>
        <translation>La sauvegarde du {date} est restaurée.</translation>
    </message>
    <message>
        <source>The better result wins, as the table of opposed rolls says.</source>
        <translation>Le meilleur résultat l’emporte, selon la table des jets opposés.</translation>
    </message>
    <message>
        <source>The bin is empty</source>
        <translation>La corbeille est vide</translation>
    </message>
    <message>
        <source>The blow gives</source>
        <translation>Le coup inflige</translation>
    </message>
    <message>
        <source>The blow slips under the armour.</source>
        <translation>Le coup passe sous l’armure.</translation>
    </message>
    <message>
        <source>The campaign has changed meanwhile. Try again.</source>
        <translation>La campagne a changé entre-temps. Réessayez.</translation>
    </message>
    <message>
        <source>The campaign is copied to {path}</source>
        <translation>La campagne est copiée dans {path}</translation>
    </message>
    <message>
        <source>The campaign is saved again, in {path}</source>
        <translation>La campagne est de nouveau enregistrée, dans {path}</translation>
    </message>
    <message>
        <source>The campaign’s file has changed</source>
        <translation>Le fichier de la campagne a changé</translation>
    </message>
    <message numerus="yes">
        <source>The capacities take %n point(s) more than the pool.</source>
        <translation>
            <numerusform>Les capacités prennent %n point de trop.</numerusform>
            <numerusform>Les capacités prennent %n points de trop.</numerusform>
        </translation>
    </message>
    <message>
        <source>The chance to hit an equal with each pool, shared out evenly, or by a fighter who puts all it can in Strength and Dexterity.</source>
        <translation>La chance de toucher un égal avec chaque tirage, réparti également, ou par un guerrier qui met tout ce qu’il peut en Force et en Dextérité.</translation>
    </message>
    <message>
        <source>The chances are for 4d6 × 4, so a skill below 40% seldom helps.</source>
        <translation>Ces chances valent pour 4d6 × 4&#xa0;: sous 40 %, une compétence sert rarement.</translation>
    </message>
    <message>
        <source>The chances are for a figure tested alone. The GM may take its mean with others.</source>
        <translation>Ces chances valent pour une valeur testée seule. Le MJ peut en faire la moyenne avec d’autres.</translation>
    </message>
    <message>
        <source>The chances are for a hero who gives the best of the three dice to success.</source>
        <translation>Ces chances valent si vous donnez le meilleur des trois dés à la réussite.</translation>
    </message>
    <message>
        <source>The character</source>
        <translation>Le personnage</translation>
    </message>
    <message>
        <source>The characteristics are now those of this people.</source>
        <translation>Les caractéristiques sont maintenant celles de ce peuple.</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Le code</translation>
    </message>
    <message>
        <source>The coma is over, so the wounds are cleared.</source>
        <translation>Le coma est fini&#xa0;: les blessures sont effacées.</translation>
    </message>
    <message>
        <source>The coma is part of the convalescence. Lesser wounds heal by {healing} a day.</source>
        <translation>Le coma fait partie de la convalescence. Les blessures moindres guérissent de {healing} par jour.</translation>
    </message>
    <message>
        <source>The coma lasts a tenth of it.</source>
        <translation>Le coma en dure un dixième.</translation>
    </message>
    <message>
        <source>The d100 shows {roll}, too high for {chance}.</source>
        <translation>Le d100 donne {roll}&#xa0;: c’est trop pour {chance}.</translation>
    </message>
    <message>
        <source>The d100 shows {roll}, within {chance}: the attack is good.</source>
        <translation>Le d100 donne {roll}, sans dépasser {chance}&#xa0;: l’attaque est réussie.</translation>
    </message>
    <message>
        <source>The damage that you can take</source>
        <translation>Les dégâts que vous encaissez</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}</source>
        <translation>Le fichier endommagé est conservé sous le nom {path}</translation>
    </message>
    <message>
        <source>The defender&apos;s Defence, or Dexterity against a missile. Blank if it does not defend.</source>
        <translation>La Défense de la cible, ou sa Dextérité contre un projectile. Vide si elle ne se défend pas.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Les détails sont dans {path}</translation>
    </message>
    <message>
        <source>The dice are sorted by their first face, then rolled again in place.</source>
        <translation>Les dés sont classés d’après leur première face, puis relancés sans changer de place.</translation>
    </message>
    <message>
        <source>The dice are sorted once their 1s and 10s are settled.</source>
        <translation>Les dés sont classés une fois réglés leurs 1 et leurs 10.</translation>
    </message>
    <message>
        <source>The dice choose a hero that is ready to play.</source>
        <translation>Les dés choisissent un héros prêt à jouer.</translation>
    </message>
    <message>
        <source>The dice have fallen: this change of mind is logged, and they are kept.</source>
        <translation>Les dés sont jetés&#xa0;: ce changement d’avis est noté dans le déroulé, et ils sont conservés.</translation>
    </message>
    <message>
        <source>The disk is full. This was not saved; all that came before is safe.</source>
        <translation>Le disque est plein. Ceci n’a pas été enregistré&#xa0;; tout ce qui précède est intact.</translation>
    </message>
    <message>
        <source>The dry well</source>
        <translation>Le puits à sec</translation>
    </message>
    <message>
        <source>The evening’s pages</source>
        <translation>Les pages de la soirée</translation>
    </message>
    <message>
        <source>The fallen carried nothing. Add here whatever the party finds.</source>
        <translation>Les vaincus ne portaient rien. Ajoutez ici ce que trouve le groupe.</translation>
    </message>
    <message>
        <source>The fight goes on.</source>
        <translation>Le combat reprend.</translation>
    </message>
    <message>
        <source>The fight has changed since this was opened. Open the summary again.</source>
        <translation>Le combat a changé depuis l’ouverture de cette page. Rouvrez le bilan.</translation>
    </message>
    <message>
        <source>The fight is not over.</source>
        <translation>Le combat n’est pas fini.</translation>
    </message>
    <message>
        <source>The fight is over.</source>
        <translation>Le combat est terminé.</translation>
    </message>
    <message>
        <source>The fight stops here.</source>
        <translation>Le combat s’arrête là.</translation>
    </message>
    <message>
        <source>The figures are your own, with that piece in hand. In green: the wins in 100 that it adds.</source>
        <translation>Les valeurs sont les vôtres, avec cet objet en main. En vert&#xa0;: les victoires sur 100 qu’il ajoute.</translation>
    </message>
    <message>
        <source>The file can&apos;t be read or written ({cause}). Nothing was changed.</source>
        <translation>Impossible de lire ou d’écrire le fichier ({cause}). Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>The file has more than {limit} columns.</source>
        <translation>Le fichier a plus de {limit} colonnes.</translation>
    </message>
    <message>
        <source>The file has more than {limit} rows.</source>
        <translation>Le fichier a plus de {limit} lignes.</translation>
    </message>
    <message>
        <source>The file has more than {limit} tables.</source>
        <translation>Le fichier a plus de {limit} tableaux.</translation>
    </message>
    <message>
        <source>The file has more than {limit} values.</source>
        <translation>Le fichier contient plus de {limit} valeurs.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The file is larger than {limit} MB.</source>
        <translation>Le fichier dépasse {limit} Mo.</translation>
    </message>
    <message>
        <source>The file is not in {encoding}.</source>
        <translation>Le fichier n’est pas en {encoding}.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only. Nothing was changed.</source>
        <translation>Le fichier ou son dossier est en lecture seule. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>The file was moved, deleted or replaced while it was open.</source>
        <translation>Le fichier a été déplacé, supprimé ou remplacé pendant qu’il était ouvert.</translation>
    </message>
    <message>
        <source>The flock mobs one traveller and pecks at the face. A bird that is touched flies off.</source>
        <translation>La volée harcèle un voyageur et vise le visage. Un oiseau touché s’envole.</translation>
    </message>
    <message>
        <source>The ford</source>
        <translation>Le gué</translation>
    </message>
    <message>
        <source>The four dice make {roll}, which is under {needed}. The lower, the worse the wound.</source>
        <translation>Les quatre dés font {roll}, soit moins de {needed}. Plus c’est bas, plus la blessure est grave.</translation>
    </message>
    <message>
        <source>The four dice make {roll}. To hit, they had to make less than {needed}.</source>
        <translation>Les quatre dés font {roll}. Pour toucher, il fallait moins de {needed}.</translation>
    </message>
    <message>
        <source>The further the attack&apos;s grade is ahead, the worse the wound.</source>
        <translation>Plus le degré de l’attaque a d’avance, plus la blessure est grave.</translation>
    </message>
    <message>
        <source>The game&apos;s author says so.</source>
        <translation>C’est la règle de l’auteur du jeu.</translation>
    </message>
    <message>
        <source>The games</source>
        <translation>Les jeux</translation>
    </message>
    <message>
        <source>The games belong to their authors. This app is not theirs, and words their rules anew.</source>
        <translation>Les jeux appartiennent à leurs auteurs. Cette application n’est pas la leur, et reformule leurs règles.</translation>
    </message>
    <message>
        <source>The gear costs {price} {coin}, and a new hero has {purse}.</source>
        <translation>L’équipement coûte {price} ({coin}), pour une bourse de départ de {purse}.</translation>
    </message>
    <message>
        <source>The god in the sword has worn the man away. It chains its attacks, sets flesh alight and mends its puppet.</source>
        <translation>Le dieu de l’épée a usé l’homme jusqu’à la corde. Il enchaîne les attaques, embrase les chairs et répare son pantin.</translation>
    </message>
    <message>
        <source>The god now lives in “{name}”.</source>
        <translation>Le dieu habite désormais «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>The god-weapon is not among the weapons, so its powers do nothing.</source>
        <translation>L’Arme-Dieu ne figure pas parmi les armes&#xa0;: ses pouvoirs sont sans effet.</translation>
    </message>
    <message>
        <source>The grades needed by the last three come from the game&apos;s own site.</source>
        <translation>Les degrés requis par les trois dernières viennent du site du jeu.</translation>
    </message>
    <message>
        <source>The group “{group}” loses {names}.</source>
        <translation>Le groupement «&#xa0;{group}&#xa0;» perd {names}.</translation>
    </message>
    <message>
        <source>The headings run down the side. Transpose the table, so that they run along the top.</source>
        <translation>Les en-têtes sont sur le côté. Transposez le tableau pour les mettre en haut.</translation>
    </message>
    <message>
        <source>The health now lost.</source>
        <translation>Les points de vie perdus.</translation>
    </message>
    <message>
        <source>The hero meets the sparring foes with each one, on its own plan and skills. In brackets is the gap with its own gear, unless luck could explain it.</source>
        <translation>Le héros affronte les adversaires d’entraînement avec chaque objet, selon son plan et ses compétences. Entre parenthèses&#xa0;: l’écart avec son propre équipement, sauf si le hasard peut l’expliquer.</translation>
    </message>
    <message>
        <source>The higher initiative leads: {high} against {low}.</source>
        <translation>La plus haute initiative commence&#xa0;: {high} contre {low}.</translation>
    </message>
    <message>
        <source>The higher, the better your blows</source>
        <translation>Plus c’est haut, mieux vous frappez</translation>
    </message>
    <message>
        <source>The higher, the less you are hit</source>
        <translation>Plus c’est haut, moins on vous touche</translation>
    </message>
    <message>
        <source>The higher, the more you hit</source>
        <translation>Plus c’est haut, plus vous touchez</translation>
    </message>
    <message>
        <source>The highest INIT acts first; at 0 or less you lose your special. Each melee attacker beyond the first takes 1 from your DEF, which is never below 0.</source>
        <translation>La plus haute INIT agit d’abord&#xa0;; à 0 ou moins, votre spéciale est perdue. Chaque assaillant en mêlée après le premier ôte 1 à votre DEF, jamais sous 0.</translation>
    </message>
    <message>
        <source>The hollow oak</source>
        <translation>Le chêne creux</translation>
    </message>
    <message>
        <source>The least armour</source>
        <translation>Le moins protégé</translation>
    </message>
    <message>
        <source>The log is in {file}.</source>
        <translation>Le déroulé est dans {file}.</translation>
    </message>
    <message>
        <source>The lowest total that reaches each grade. The source has only levels 5 and 6.</source>
        <translation>Le plus petit total qui atteint chaque degré. La source n’a que les niveaux 5 et 6.</translation>
    </message>
    <message>
        <source>The manual; this sheet</source>
        <translation>Le manuel&#xa0;; cette liste</translation>
    </message>
    <message>
        <source>The marsh path</source>
        <translation>Le sentier du marais</translation>
    </message>
    <message>
        <source>The mean of its chances against these foes, on its best plan. It says nothing else of it.</source>
        <translation>La moyenne de ses chances contre ces adversaires, avec son meilleur plan. Cette note ne parle que du combat.</translation>
    </message>
    <message>
        <source>The merchant staged the theft himself.</source>
        <translation>Le marchand a organisé le vol lui-même.</translation>
    </message>
    <message>
        <source>The move fails ({special}).</source>
        <translation>Le coup spécial échoue ({special}).</translation>
    </message>
    <message>
        <source>The names are taken from {column}.</source>
        <translation>Les noms sont pris dans la {column}.</translation>
    </message>
    <message>
        <source>The new sheet joins the foes of the campaign, with these wounds and belongings.</source>
        <translation>La nouvelle fiche rejoint les adversaires de la campagne, avec ces blessures et ces possessions.</translation>
    </message>
    <message>
        <source>The order of a fight always uses the derived Initiative.</source>
        <translation>L’ordre d’un combat suit toujours l’Initiative déduite.</translation>
    </message>
    <message>
        <source>The original is silent: this default is ours.</source>
        <translation>L’original n’en dit rien&#xa0;: cette valeur par défaut est la nôtre.</translation>
    </message>
    <message>
        <source>The original&apos;s 4d6 + 7 makes heroes who almost never hit.</source>
        <translation>Les 4d6 + 7 de l’original font des héros qui ne touchent presque jamais.</translation>
    </message>
    <message>
        <source>The pack picks one traveller and all bite together. A wolf that is badly hurt slinks away.</source>
        <translation>La meute choisit un voyageur et mord d’un seul élan. Un loup gravement blessé s’éclipse.</translation>
    </message>
    <message>
        <source>The party</source>
        <translation>Le groupe</translation>
    </message>
    <message>
        <source>The party follows the stolen salt: across the marsh, to the inn, over the roofs, then to the ford. If time runs short, Corbin gives up without a chase.</source>
        <translation>Le groupe suit le sel volé&#xa0;: à travers le marais, à l’auberge, par les toits, puis au gué. Si le temps manque, Corbin se rend sans poursuite.</translation>
    </message>
    <message numerus="yes">
        <source>The party has rested for %n day(s).</source>
        <translation>
            <numerusform>Le groupe s’est reposé %n jour.</numerusform>
            <numerusform>Le groupe s’est reposé %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>The party should win, and stay on its feet.</source>
        <translation>Le groupe devrait gagner sans que personne ne tombe.</translation>
    </message>
    <message>
        <source>The party should win, but someone may fall.</source>
        <translation>Le groupe devrait gagner, mais un héros peut tomber.</translation>
    </message>
    <message>
        <source>The party so far</source>
        <translation>Le groupe, pour l’instant</translation>
    </message>
    <message>
        <source>The patient is at {penalty}, with {health} health.</source>
        <translation>Le patient est à {penalty}, avec {health} PV.</translation>
    </message>
    <message>
        <source>The penalty to Riding, by people and by animal.</source>
        <translation>Le malus d’Équitation, selon le peuple et l’animal.</translation>
    </message>
    <message>
        <source>The percentage is your chance in a test of that characteristic alone.</source>
        <translation>Le pourcentage est votre chance à un test de cette seule caractéristique.</translation>
    </message>
    <message>
        <source>The picture shows in place of the emblem.</source>
        <translation>L’image remplace l’emblème.</translation>
    </message>
    <message>
        <source>The planks sink a little at each step. Ahead, a boar lifts its snout from a burst sack of salt, and the reeds on both sides begin to hiss.</source>
        <translation>Les planches s’enfoncent un peu à chaque pas. Devant vous, un sanglier lève le groin d’un sac de sel éventré, et des deux côtés les roseaux se mettent à siffler.</translation>
    </message>
    <message>
        <source>The player orders Secure, Feat and Speed and rolls three dice; or two, without Speed, when time does not matter.</source>
        <translation>Le joueur classe Assurer, Prouesse et Rapidité, puis lance trois dés&#xa0;; ou deux, sans Rapidité, quand le temps ne compte pas.</translation>
    </message>
    <message>
        <source>The players see</source>
        <translation>Les joueurs voient</translation>
    </message>
    <message>
        <source>The players&apos; display was unplugged, so their screen is closed.</source>
        <translation>L’écran des joueurs a été débranché&#xa0;: sa fenêtre est fermée.</translation>
    </message>
    <message>
        <source>The players&apos; screen never shows a note.</source>
        <translation>L’écran des joueurs ne montre jamais une note.</translation>
    </message>
    <message>
        <source>The poachers&apos; clearing</source>
        <translation>La clairière des braconniers</translation>
    </message>
    <message>
        <source>The points and the things wait here until you give them.</source>
        <translation>Les points et les objets attendent ici que vous les donniez.</translation>
    </message>
    <message>
        <source>The points that a new character shares among its capacities.</source>
        <translation>Les points qu’un nouveau personnage répartit entre ses capacités.</translation>
    </message>
    <message>
        <source>The pool is at most {most}.</source>
        <translation>La réserve est de {most} au plus.</translation>
    </message>
    <message>
        <source>The printer did not take the job.</source>
        <translation>L’imprimante n’a pas accepté le document.</translation>
    </message>
    <message>
        <source>The printer did not take the job: {cause}</source>
        <translation>L’imprimante n’a pas accepté le document&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>The printer does not answer.</source>
        <translation>L’imprimante ne répond pas.</translation>
    </message>
    <message>
        <source>The receipt</source>
        <translation>Le reçu</translation>
    </message>
    <message>
        <source>The reference has no entry for this.</source>
        <translation>Le mémento n’a pas d’entrée à ce sujet.</translation>
    </message>
    <message>
        <source>The rewards are given.</source>
        <translation>Les récompenses sont données.</translation>
    </message>
    <message>
        <source>The rewards are ready.</source>
        <translation>Les récompenses sont prêtes.</translation>
    </message>
    <message>
        <source>The roll must be strictly under it. Weapon, armour and training each count once.</source>
        <translation>Le jet doit lui être strictement inférieur. Arme, armure et entraînement comptent une fois chacun.</translation>
    </message>
    <message>
        <source>The row&apos;s next field; Escape comes back</source>
        <translation>Champ suivant de la ligne&#xa0;; Échap pour revenir</translation>
    </message>
    <message>
        <source>The rows below 74 are ours.</source>
        <translation>Les lignes sous 74 sont de nous.</translation>
    </message>
    <message>
        <source>The salt merchant’s letter</source>
        <translation>Lettre du marchand de sel</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>La même</translation>
    </message>
    <message>
        <source>The same as the heroes</source>
        <translation>La même que les héros</translation>
    </message>
    <message>
        <source>The same part of the body</source>
        <translation>La même partie du corps</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>La scène</translation>
    </message>
    <message>
        <source>The scene changes. {field}: {value}.</source>
        <translation>La scène change. {field}&#xa0;: {value}.</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>La sélection</translation>
    </message>
    <message>
        <source>The source has no row for the Gadhars: they ride as the Alwegs do.</source>
        <translation>La source n’a pas de ligne pour les Gadhars&#xa0;: ils montent comme les Alwegs.</translation>
    </message>
    <message>
        <source>The source names Might, Vitality, Duellist and Rogue&apos;s Art. The rest are ours, and you may add more.</source>
        <translation>La source nomme Puissance, Vitalité, Duelliste et Art du Filou. Le reste est de nous, et vous pouvez en ajouter.</translation>
    </message>
    <message>
        <source>The source names only Strength, Constitution and Athletics; add what you need to ours. A new character has {stat} in each characteristic and {skill} in each skill.</source>
        <translation>La source ne nomme que Force, Constitution et Athlétisme&#xa0;; ajoutez aux nôtres ce qu’il vous faut. Un nouveau personnage a {stat} par caractéristique et {skill} par compétence.</translation>
    </message>
    <message>
        <source>The source&apos;s row for the Batranobans is a cell short: they take no penalty on a camel.</source>
        <translation>Il manque une case à la ligne des Batranobans dans la source&#xa0;: ils n’ont aucun malus à dos de chameau.</translation>
    </message>
    <message>
        <source>The sparring foes</source>
        <translation>Adversaires d’entraînement</translation>
    </message>
    <message>
        <source>The stash</source>
        <translation>La réserve</translation>
    </message>
    <message>
        <source>The surprised do not defend.</source>
        <translation>Qui est surpris ne se défend pas.</translation>
    </message>
    <message>
        <source>The surprised still defend</source>
        <translation>Qui est surpris se défend quand même</translation>
    </message>
    <message>
        <source>The surprised still defend.</source>
        <translation>Qui est surpris se défend quand même.</translation>
    </message>
    <message>
        <source>The table</source>
        <comment>of players</comment>
        <translation>La table</translation>
    </message>
    <message>
        <source>The table of damage crosses the blow&apos;s letter, {letter}, with the last digit of {roll}.</source>
        <translation>La table des dégâts croise la lettre du coup, {letter}, avec le dernier chiffre de {roll}.</translation>
    </message>
    <message>
        <source>The tactic that it starts a fight with.</source>
        <translation>Sa tactique au début d’un combat.</translation>
    </message>
    <message>
        <source>The target dies at once.</source>
        <translation>La cible meurt sur le coup.</translation>
    </message>
    <message>
        <source>The target is driven back, and is no longer inside your spear.</source>
        <translation>La cible recule, et ne déborde plus votre lance.</translation>
    </message>
    <message>
        <source>The target is prone, at −3 until it stands up.</source>
        <translation>La cible est au sol, à −3 tant qu’elle ne s’est pas relevée.</translation>
    </message>
    <message>
        <source>The target loses its weapon until it picks it up.</source>
        <translation>La cible perd son arme tant qu’elle ne l’a pas ramassée.</translation>
    </message>
    <message>
        <source>The target of an impossible test is shown as 0.</source>
        <translation>Le seuil d’un jet impossible est affiché comme 0.</translation>
    </message>
    <message>
        <source>The target&apos;s armour absorbs 2 less.</source>
        <translation>L’armure de la cible absorbe 2 de moins.</translation>
    </message>
    <message>
        <source>The target&apos;s weapon is locked until it breaks free or you strike again.</source>
        <translation>L’arme de la cible est bloquée jusqu’à ce qu’elle se dégage ou que vous frappiez de nouveau.</translation>
    </message>
    <message>
        <source>The tenth is a tenth of the mean, rounded up, before the difficulty: 7 for 65.</source>
        <translation>Le dixième est celui de la moyenne, arrondi au supérieur, avant la difficulté&#xa0;: 7 pour 65.</translation>
    </message>
    <message>
        <source>The terror of the Gadhar jungles bites a warrior in two. It takes several bearers, striking together.</source>
        <translation>La terreur des jungles gadhares coupe un guerrier en deux. Il y faut plusieurs Porteurs, frappant ensemble.</translation>
    </message>
    <message>
        <source>The text has changed since this was opened.</source>
        <translation>Le texte a changé depuis l’ouverture de cette fenêtre.</translation>
    </message>
    <message>
        <source>The trades of your people. A Batranoban&apos;s revives, and a Sekeker&apos;s prevents after-effects.</source>
        <translation>Les métiers de votre peuple. Celui des Batranobans réanime, celui des Sekekers évite les séquelles.</translation>
    </message>
    <message>
        <source>The turn</source>
        <translation>Le tour</translation>
    </message>
    <message>
        <source>The vipers’ bite is venomous: Isaure has an antidote. Aélis is still blessed from the chapel.</source>
        <translation>La morsure des vipères est venimeuse&#xa0;: Isaure a un antidote. Aélis est encore bénie depuis la chapelle.</translation>
    </message>
    <message>
        <source>The water is only knee deep here, and very loud. On the far bank stands the salt cart, and nobody seems to guard it.</source>
        <translation>Ici l’eau ne monte qu’aux genoux, mais elle gronde. Sur l’autre rive attend le chariot de sel, que personne ne semble garder.</translation>
    </message>
    <message>
        <source>The way back</source>
        <translation>Le chemin du retour</translation>
    </message>
    <message>
        <source>The weapon in which a god lives. Its powers work only with it.</source>
        <translation>L’arme qu’habite un dieu. Ses pouvoirs n’agissent qu’avec elle.</translation>
    </message>
    <message>
        <source>The whole evening, wounds carried: the party comes through {chance} of the time</source>
        <translation>Toute la soirée, blessures gardées&#xa0;: le groupe s’en sort à {chance}</translation>
    </message>
    <message>
        <source>The whole evening, wounds carried: …</source>
        <translation>Toute la soirée, blessures gardées&#xa0;: …</translation>
    </message>
    <message>
        <source>The whole party may well go down.</source>
        <translation>Tout le groupe risque fort d’y rester.</translation>
    </message>
    <message>
        <source>The whole sheet</source>
        <translation>Toute la fiche</translation>
    </message>
    <message>
        <source>The workbook has more than {limit} cells.</source>
        <translation>Le classeur a plus de {limit} cellules.</translation>
    </message>
    <message>
        <source>The workbook holds more than {limit} MB of text.</source>
        <translation>Le classeur contient plus de {limit} Mo de texte.</translation>
    </message>
    <message>
        <source>Their options</source>
        <translation>Ses options</translation>
    </message>
    <message>
        <source>Their weapons and armour stay behind unless you pick them up:</source>
        <translation>Armes et armures restent sur place, sauf si vous les ramassez&#xa0;:</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>There are no experience points. Tally each successful test; the GM raises a value when its tally seems to deserve it.</source>
        <translation>Il n’y a pas de points d’expérience. Cochez chaque test réussi&#xa0;; le MJ augmente une valeur quand ses coches semblent le mériter.</translation>
    </message>
    <message>
        <source>There is no backup yet.</source>
        <translation>Il n’y a pas encore de sauvegarde.</translation>
    </message>
    <message>
        <source>There is no budget: agree on a total with the GM.</source>
        <translation>Il n’y a pas de budget&#xa0;: convenez d’un total avec le MJ.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. The commands need none: passe-darmes --help</source>
        <translation>Il n’y a pas d’écran où ouvrir une fenêtre. Les commandes s’en passent&#xa0;: passe-darmes --help</translation>
    </message>
    <message>
        <source>There is no row under the headings.</source>
        <translation>Il n’y a aucune ligne sous les titres.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Ce dossier n’existe pas.</translation>
    </message>
    <message>
        <source>There is nobody to face. Add fighters, or end here to give the rewards.</source>
        <translation>Il n’y a personne en face. Ajoutez des combattants, ou terminez ici pour donner les récompenses.</translation>
    </message>
    <message>
        <source>There is nothing left to forecast.</source>
        <translation>Il n’y a plus rien à pronostiquer.</translation>
    </message>
    <message>
        <source>There is nothing to export.</source>
        <translation>Il n’y a rien à exporter.</translation>
    </message>
    <message>
        <source>There is nothing to print.</source>
        <translation>Il n’y a rien à imprimer.</translation>
    </message>
    <message>
        <source>There is room for only three attackers around a fighter, unless the GM says otherwise.</source>
        <translation>Il n’y a de place que pour trois assaillants autour d’un combattant, sauf avis contraire du MJ.</translation>
    </message>
    <message>
        <source>These effects combine in too many ways for exact odds.</source>
        <translation>Ces effets se combinent de trop de façons pour un calcul exact des chances.</translation>
    </message>
    <message>
        <source>These figures leave out the scene, wounds, conditions and modifiers.</source>
        <translation>Ces valeurs ne comptent ni la scène, ni les blessures, ni les états, ni les modificateurs.</translation>
    </message>
    <message>
        <source>These foes can’t give that. The nearest is “{verdict}”.</source>
        <translation>Ces adversaires ne le permettent pas. Le plus proche est «&#xa0;{verdict}&#xa0;».</translation>
    </message>
    <message>
        <source>These foes can’t give that. Try others from the bestiary.</source>
        <translation>Ces adversaires ne le permettent pas. Essayez-en d’autres du bestiaire.</translation>
    </message>
    <message>
        <source>These later changes depend on it, and are undone too:</source>
        <translation>Ces modifications ultérieures en dépendent, et seront annulées aussi&#xa0;:</translation>
    </message>
    <message>
        <source>These rules come from the errata, which have cuts. Figures marked “secondary” come from a fan module, and are not checked against the book. Correct any table in the house rules.</source>
        <translation>Ces règles viennent des errata, qui sont tronqués. Les chiffres marqués «&#xa0;secondaire&#xa0;» viennent d’un module amateur, et n’ont pas été vérifiés dans le livre. Toute table se corrige dans les règles maison.</translation>
    </message>
    <message>
        <source>They act at the same instant.</source>
        <translation>Les deux agissent au même instant.</translation>
    </message>
    <message>
        <source>They act in {this}</source>
        <translation>Entrée en action dès {this}</translation>
    </message>
    <message>
        <source>They add up to {points}, and your pool allows {pool}. They are paid for with the same points as talents and spells.</source>
        <translation>Elles totalisent {points}, et peuvent aller jusqu’à {pool}. Elles se paient avec les mêmes points que les talents et les sorts.</translation>
    </message>
    <message>
        <source>They are hidden, until revealed</source>
        <translation>Hors de vue, jusqu’à votre signal</translation>
    </message>
    <message>
        <source>They belong to this campaign. A fight whose first die has fallen keeps those that it began with.</source>
        <translation>Ces règles ne valent que pour cette campagne. Un combat déjà commencé garde celles de son premier dé.</translation>
    </message>
    <message>
        <source>They hold until you approve the hero, or it has an award or a finished fight.</source>
        <translation>Elles valent jusqu’à votre validation, aux premiers points gagnés ou au premier combat terminé.</translation>
    </message>
    <message>
        <source>They start {next}</source>
        <translation>Entrée en action {next}</translation>
    </message>
    <message>
        <source>Thick hide</source>
        <translation>Cuir épais</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>This PDF holds more than can be imported at once.</source>
        <translation>Ce PDF contient plus que ce qui peut être importé en une fois.</translation>
    </message>
    <message>
        <source>This PDF is a scan or a photo, and pictures can’t be read. Ask for the form itself, filled in and saved.</source>
        <translation>Ce PDF est un scan ou une photo, et les images ne peuvent pas être lues. Demandez le formulaire lui-même, rempli et enregistré.</translation>
    </message>
    <message>
        <source>This PDF is damaged, or was cut short. Ask for it again.</source>
        <translation>Ce PDF est endommagé ou tronqué. Redemandez-le.</translation>
    </message>
    <message>
        <source>This PDF is locked with a password. Ask for a copy that is saved without one.</source>
        <translation>Ce PDF est protégé par un mot de passe. Demandez une copie enregistrée sans mot de passe.</translation>
    </message>
    <message>
        <source>This PDF is not a sheet or a form of Passe d’armes.</source>
        <translation>Ce PDF n’est ni une fiche ni un formulaire de Passe d’armes.</translation>
    </message>
    <message>
        <source>This PDF was printed by Passe d’armes, but carries no character. Only a character’s sheet does, and a flattened copy of it does not.</source>
        <translation>Ce PDF vient de Passe d’armes, mais ne contient aucun personnage. Seule une fiche de personnage en contient un, qu’une copie aplatie perd.</translation>
    </message>
    <message>
        <source>This bout is over, and no harm is done: it was only practice. Try it another way.</source>
        <translation>L’assaut est fini, et sans dommage&#xa0;: ce n’était qu’un entraînement. Essayez autrement.</translation>
    </message>
    <message>
        <source>This campaign already offers every game.</source>
        <translation>Cette campagne propose déjà tous les jeux.</translation>
    </message>
    <message>
        <source>This campaign can’t be opened</source>
        <translation>Impossible d’ouvrir cette campagne</translation>
    </message>
    <message>
        <source>This campaign comes from a newer version of Passe d&apos;armes. Update the app.</source>
        <translation>Cette campagne vient d’une version plus récente de Passe d’armes. Mettez l’application à jour.</translation>
    </message>
    <message>
        <source>This campaign has no limits for a new hero. The game’s own are {budget} points, {purse} {coin} for gear, and a range for each figure. The heroes who are already here stay as they are.</source>
        <translation>Cette campagne n’a pas de limites de création. Celles du jeu&#xa0;: {budget} points, {purse} {coin} pour l’équipement, et une fourchette pour chaque valeur. Les héros déjà là restent tels quels.</translation>
    </message>
    <message>
        <source>This campaign has no limits: these are the game’s own.</source>
        <translation>Cette campagne n’a pas de limites&#xa0;: ce sont celles du jeu.</translation>
    </message>
    <message>
        <source>This campaign is damaged.</source>
        <translation>Cette campagne est endommagée.</translation>
    </message>
    <message>
        <source>This can no longer be undone.</source>
        <translation>Cela ne peut plus être annulé.</translation>
    </message>
    <message>
        <source>This can&apos;t be read. Undo its last change, or restore a backup.</source>
        <translation>Lecture impossible. Annulez sa dernière modification, ou restaurez une sauvegarde.</translation>
    </message>
    <message>
        <source>This can’t be shown</source>
        <translation>Affichage impossible</translation>
    </message>
    <message>
        <source>This changes: {names}.</source>
        <translation>Cela modifie&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>This character can’t win a single bout as it stands, whatever its plan.</source>
        <translation>En l’état, ce personnage ne gagne pas un seul assaut, quel que soit son plan.</translation>
    </message>
    <message>
        <source>This declaration was carried over, and does nothing.</source>
        <translation>Cette déclaration a été reconduite, et ne fait rien.</translation>
    </message>
    <message>
        <source>This encounter</source>
        <translation>Cette rencontre</translation>
    </message>
    <message>
        <source>This entry of the log can&apos;t be read.</source>
        <translation>Cette ligne du déroulé est illisible.</translation>
    </message>
    <message>
        <source>This fight has begun. Change it in its own window, or play it again.</source>
        <translation>Ce combat a commencé. Modifiez-le dans sa fenêtre, ou rejouez-le.</translation>
    </message>
    <message>
        <source>This fight has changed since it was carried back: there is more to confirm.</source>
        <translation>Ce combat a changé depuis son report sur les fiches&#xa0;: il reste à confirmer la suite.</translation>
    </message>
    <message>
        <source>This fight was carried back before. The sheets get only what has changed since.</source>
        <translation>Ce combat a déjà été reporté. Les fiches ne reçoivent que ce qui a changé depuis.</translation>
    </message>
    <message>
        <source>This fighter has no odds to show.</source>
        <translation>Aucune probabilité à montrer pour ce combattant.</translation>
    </message>
    <message>
        <source>This file comes from a newer version of Passe d&apos;armes. Update the app.</source>
        <translation>Ce fichier vient d’une version plus récente de Passe d’armes. Mettez l’application à jour.</translation>
    </message>
    <message>
        <source>This file is not a Passe d&apos;armes campaign.</source>
        <translation>Ce fichier n’est pas une campagne de Passe d’armes.</translation>
    </message>
    <message>
        <source>This file is the open campaign. Choose another name.</source>
        <translation>Ce fichier est la campagne ouverte. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>This file lacks changes that the backup of {date} has.</source>
        <translation>Il manque à ce fichier des modifications que contient la sauvegarde du {date}.</translation>
    </message>
    <message>
        <source>This folder holds no page (.md) and no picture.</source>
        <translation>Ce dossier ne contient ni page (.md) ni image.</translation>
    </message>
    <message>
        <source>This form was flattened, as printing to a PDF does, and has lost its fields. Ask for a copy made with the viewer’s Save or Download.</source>
        <translation>Ce formulaire a été aplati, comme par une impression en PDF, et a perdu ses champs. Demandez une copie faite avec Enregistrer ou Télécharger.</translation>
    </message>
    <message>
        <source>This game has no hero yet.</source>
        <translation>Ce jeu n’a pas encore de héros.</translation>
    </message>
    <message>
        <source>This game has no player character yet.</source>
        <translation>Ce jeu n’a pas encore de personnage joueur.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>C’est un dossier, et non un fichier.</translation>
    </message>
    <message>
        <source>This is a list of prices, with none of the game’s figures.</source>
        <translation>C’est une liste de prix, sans aucune valeur du jeu.</translation>
    </message>
    <message>
        <source>This is a sample campaign, to try things on. Tonight’s first fight is ready.</source>
        <translation>Cette campagne d’exemple est là pour essayer. Le premier combat de ce soir est prêt.</translation>
    </message>
    <message>
        <source>This is no longer in the campaign.</source>
        <translation>Ceci n’est plus dans la campagne.</translation>
    </message>
    <message>
        <source>This is not a character file: its “format” must be “{format}”.</source>
        <translation>Ce n’est pas un fichier de personnage&#xa0;: son «&#xa0;format&#xa0;» doit être «&#xa0;{format}&#xa0;».</translation>
    </message>
    <message>
        <source>This is not a file that a PDF can replace.</source>
        <translation>Ce n’est pas un fichier qu’un PDF peut remplacer.</translation>
    </message>
    <message>
        <source>This is not a picture that can be read, such as a PNG or a JPEG.</source>
        <translation>Ce n’est pas une image lisible, telle qu’un PNG ou un JPEG.</translation>
    </message>
    <message>
        <source>This is not a picture that can be shown.</source>
        <translation>Ce n’est pas une image qui puisse s’afficher.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Ce n’est pas un fichier texte.</translation>
    </message>
    <message>
        <source>This is not a workbook that can be read. Save it again as .xlsx, .ods or CSV.</source>
        <translation>Ce n’est pas un classeur lisible. Enregistrez-le de nouveau en .xlsx, .ods ou CSV.</translation>
    </message>
    <message>
        <source>This is the campaign’s own file. Choose another place.</source>
        <translation>C’est le fichier de la campagne elle-même. Choisissez un autre emplacement.</translation>
    </message>
    <message>
        <source>This item is no longer in the library.</source>
        <translation>Cet objet n’est plus dans la bibliothèque.</translation>
    </message>
    <message>
        <source>This link leads outside the manual: {address}</source>
        <translation>Ce lien mène hors du manuel&#xa0;: {address}</translation>
    </message>
    <message>
        <source>This looks like a campaign. Export its characters first.</source>
        <translation>Ce fichier semble être une campagne. Exportez d’abord ses personnages.</translation>
    </message>
    <message>
        <source>This looks like a row of totals. Delete it.</source>
        <translation>On dirait une ligne de totaux. Supprimez-la.</translation>
    </message>
    <message>
        <source>This party’s fights</source>
        <translation>Les combats de ce groupe</translation>
    </message>
    <message>
        <source>This picture is too large: {width} × {height} pixels. Scale it down first.</source>
        <translation>Cette image est trop grande&#xa0;: {width} × {height} pixels. Réduisez-la d’abord.</translation>
    </message>
    <message>
        <source>This rest changes nothing for {name}.</source>
        <translation>Ce repos ne change rien pour {name}.</translation>
    </message>
    <message>
        <source>This spell is no longer on the sheet.</source>
        <translation>Ce sort n’est plus sur la fiche.</translation>
    </message>
    <message>
        <source>This spreadsheet would be too large to import again. Export fewer at a time.</source>
        <translation>Ce tableau serait trop grand pour être réimporté. Exportez en plusieurs fois.</translation>
    </message>
    <message>
        <source>This system lacks {libraries}. On Debian or Ubuntu: sudo apt install {packages}</source>
        <translation>Il manque {libraries} à ce système. Sous Debian ou Ubuntu&#xa0;: sudo apt install {packages}</translation>
    </message>
    <message>
        <source>This text is not saved:</source>
        <translation>Ce texte n’est pas enregistré&#xa0;:</translation>
    </message>
    <message>
        <source>This turn&apos;s order is set</source>
        <translation>L’ordre de ce tour est fixé</translation>
    </message>
    <message>
        <source>This workbook has a password. Save a copy without one, and import that.</source>
        <translation>Ce classeur a un mot de passe. Enregistrez-en une copie sans mot de passe, et importez-la.</translation>
    </message>
    <message>
        <source>Three uses a day.</source>
        <translation>Trois fois par jour.</translation>
    </message>
    <message>
        <source>Throw fireballs from behind a friend, and count your mana.</source>
        <translation>Lancez vos boules de feu à l’abri d’un allié, et comptez votre mana.</translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation>Arme de jet</translation>
    </message>
    <message>
        <source>Throws lightning while his mana lasts, then falls back on a sling. Reach him early.</source>
        <translation>Lance la foudre tant qu’il a du mana, puis se rabat sur sa fronde. Atteignez-le vite.</translation>
    </message>
    <message>
        <source>Thunk hunter</source>
        <translation>Arc thunk</translation>
    </message>
    <message>
        <source>Thunk outrider</source>
        <translation>Éclaireur thunk</translation>
    </message>
    <message>
        <source>Tick a box</source>
        <translation>Cocher une case</translation>
    </message>
    <message>
        <source>Tick none for a shooter, or a fighter who chose another opponent.</source>
        <translation>Ne cochez rien pour un tireur, ou un combattant qui a choisi un autre adversaire.</translation>
    </message>
    <message>
        <source>Tick off</source>
        <translation>Cocher</translation>
    </message>
    <message>
        <source>Tick something in the list.</source>
        <translation>Cochez un élément de la liste.</translation>
    </message>
    <message>
        <source>Tick those whose wounds, or death, go back to their sheets.</source>
        <translation>Cochez ceux dont les blessures, ou la mort, sont à reporter sur la fiche.</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Time does not matter</source>
        <translation>Le temps ne compte pas</translation>
    </message>
    <message>
        <source>Tinderbox</source>
        <translation>Briquet à amadou</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Title for the players</source>
        <translation>Titre pour les joueurs</translation>
    </message>
    <message>
        <source>To</source>
        <comment>whom</comment>
        <translation>À</translation>
    </message>
    <message>
        <source>To buy gear with ({coin}). At 0, gear is free.</source>
        <translation>Pour acheter l’équipement ({coin}). À 0, il est gratuit.</translation>
    </message>
    <message>
        <source>To each of</source>
        <translation>À chacun de</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Toucher</translation>
    </message>
    <message>
        <source>To hit with: {option}</source>
        <translation>Pour toucher&#xa0;: {option}</translation>
    </message>
    <message>
        <source>To hit, ATT {att} had to be above DEF {defence}.</source>
        <translation>Pour toucher, l’ATT {att} devait dépasser la DEF {defence}.</translation>
    </message>
    <message>
        <source>To negotiate</source>
        <translation>En négociation</translation>
    </message>
    <message>
        <source>To pass a test, roll less than its percentage, with 4d6 × 4 or with a d100.</source>
        <translation>Pour réussir un test, faites moins que son pourcentage, avec 4d6 × 4 ou avec un d100.</translation>
    </message>
    <message>
        <source>To raise one thing, lower another.</source>
        <translation>Pour monter une chose, baissez-en une autre.</translation>
    </message>
    <message>
        <source>To stay conscious, test Vitality at −10. An attacker with Rogue&apos;s Art has +10, and +2 to location, as well as any bonus for surprise.</source>
        <translation>Pour rester conscient, testez la Vitalité à −10. Un attaquant qui a l’Art du Filou a +10, et +2 en localisation, outre le bonus d’une éventuelle surprise.</translation>
    </message>
    <message>
        <source>To succeed, the d100 must not exceed your chance. Nobody has less than {least}%, and nobody succeeds on 100. Watch the last digit: a 0 makes a success critical, and a 1 turns a failure into a fumble, for the GM to describe.</source>
        <translation>Pour réussir, le d100 ne doit pas dépasser votre chance. Personne n’a moins de {least}&#xa0;%, et personne ne réussit sur 100. Regardez le dernier chiffre&#xa0;: un 0 rend une réussite critique, et un 1 rend un échec critique, au MJ de le décrire.</translation>
    </message>
    <message>
        <source>Toll at the old bridge</source>
        <translation>Péage au vieux pont</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Ce soir</translation>
    </message>
    <message>
        <source>Tonight · {name}</source>
        <translation>Ce soir · {name}</translation>
    </message>
    <message>
        <source>Tonight’s journal</source>
        <translation>Journal de ce soir</translation>
    </message>
    <message>
        <source>Too early to say.</source>
        <translation>Trop tôt pour le dire.</translation>
    </message>
    <message>
        <source>Too far behind these foes for one choice to show. Start with a weapon, its skill and a defence.</source>
        <translation>Ces adversaires ont trop d’avance pour qu’un seul choix se voie. Commencez par une arme, sa compétence et une défense.</translation>
    </message>
    <message>
        <source>Too few coins are left. Give something back first.</source>
        <translation>Il ne reste pas assez de pièces. Rendez d’abord quelque chose.</translation>
    </message>
    <message>
        <source>Too few points are left. Lower something first.</source>
        <translation>Il ne reste pas assez de points. Baissez d’abord quelque chose.</translation>
    </message>
    <message>
        <source>Too few to share out.</source>
        <translation>Trop peu pour partager.</translation>
    </message>
    <message>
        <source>Too many faults: the rest of the file was not read.</source>
        <translation>Trop d’erreurs&#xa0;: la suite du fichier n’a pas été lue.</translation>
    </message>
    <message>
        <source>Too slow?</source>
        <translation>Trop tard&#xa0;?</translation>
    </message>
    <message>
        <source>Too weak for the weapon</source>
        <translation>Trop faible pour l’arme</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Sujets</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Torche</translation>
    </message>
    <message>
        <source>Torch-bearing zealot</source>
        <translation>Fanatique à la torche</translation>
    </message>
    <message>
        <source>Torso</source>
        <translation>Torse</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totaux</translation>
    </message>
    <message>
        <source>Totals with skills and shield.</source>
        <translation>Totaux avec compétences et bouclier.</translation>
    </message>
    <message>
        <source>Totals with skills and shield. Both hands, so no shield: {weapons}.</source>
        <translation>Totaux avec compétences et bouclier. À deux mains, donc sans bouclier&#xa0;: {weapons}.</translation>
    </message>
    <message>
        <source>Touchy troll</source>
        <translation>Troll susceptible</translation>
    </message>
    <message>
        <source>Toughness. Resists being knocked out.</source>
        <translation>La robustesse. Sert à garder connaissance sous un coup.</translation>
    </message>
    <message>
        <source>Town guard</source>
        <translation>Garde du guet</translation>
    </message>
    <message>
        <source>Townsfolk</source>
        <translation>Habitants</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>Pistage</translation>
    </message>
    <message>
        <source>Trained to pull down whoever its master attacks. Wears a quilted coat, and does not let go.</source>
        <translation>Dressé à renverser celui que son maître attaque. Porte un caparaçon piqué, et ne lâche pas prise.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>Trampling charge</source>
        <translation>Charge écrasante</translation>
    </message>
    <message>
        <source>Tree trunk</source>
        <translation>Tronc d’arbre</translation>
    </message>
    <message>
        <source>Trip</source>
        <translation>Déséquilibrer</translation>
    </message>
    <message>
        <source>Trip a foe with the whip, and let your friends do the rest.</source>
        <translation>Faites tomber l’adversaire d’un coup de fouet&#xa0;: vos amis feront le reste.</translation>
    </message>
    <message>
        <source>Trips his prey with a long whip, for he wants it alive. No profit is worth half his blood.</source>
        <translation>Fait tomber sa proie d’un long fouet, car il la veut vivante. Aucun profit ne vaut la moitié de son sang.</translation>
    </message>
    <message>
        <source>Trusts to the bow, and dodges rather than parries. Sees no shame in leaving a lost fight.</source>
        <translation>Se fie à son arc, et esquive plus qu’il ne pare. Ne voit aucune honte à quitter un combat perdu.</translation>
    </message>
    <message>
        <source>Try a bout</source>
        <translation>Essayer un assaut</translation>
    </message>
    <message>
        <source>Try fewer, or another game.</source>
        <translation>Essayez avec moins de mots, ou dans un autre jeu.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Trying changes…</source>
        <translation>Recherche en cours…</translation>
    </message>
    <message>
        <source>Turn into entries</source>
        <translation>Mettre dans l’inventaire</translation>
    </message>
    <message>
        <source>Turn the lines into entries</source>
        <translation>Mettre les lignes dans l’inventaire</translation>
    </message>
    <message>
        <source>Turn the lines into entries…</source>
        <translation>Mettre dans l’inventaire…</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <translation>Tour {number}</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Turns in a minute</source>
        <translation>Tours par minute</translation>
    </message>
    <message>
        <source>Turns to reload</source>
        <translation>Tours de rechargement</translation>
    </message>
    <message>
        <source>Turns with one more action</source>
        <translation>Tours avec une action de plus</translation>
    </message>
    <message>
        <source>Turtle</source>
        <comment>emblem</comment>
        <translation>Tortue</translation>
    </message>
    <message>
        <source>Tusks</source>
        <translation>Défenses</translation>
    </message>
    <message>
        <source>Twenty arrows, bandages, a grey cloak</source>
        <translation>Vingt flèches, des bandages, une cape grise</translation>
    </message>
    <message>
        <source>Twice {figure}</source>
        <translation>{figure}, deux fois</translation>
    </message>
    <message>
        <source>Two attacks with this weapon on a quick attack.</source>
        <translation>Deux attaques avec cette arme en attaque rapide.</translation>
    </message>
    <message>
        <source>Two characters test against each other.</source>
        <translation>Deux personnages font un jet l’un contre l’autre.</translation>
    </message>
    <message>
        <source>Two d10</source>
        <translation>Deux d10</translation>
    </message>
    <message>
        <source>Two dice, and no speed.</source>
        <translation>Deux dés, sans rapidité.</translation>
    </message>
    <message>
        <source>Two duellists who have been saying “after you” since dawn.</source>
        <translation>Deux duellistes qui se disent «&#xa0;après vous&#xa0;» depuis l’aube.</translation>
    </message>
    <message>
        <source>Two missing fingers</source>
        <translation>Deux doigts en moins</translation>
    </message>
    <message>
        <source>Two more wound levels, and −1 to the target&apos;s scores for the whole fight.</source>
        <translation>Deux niveaux de blessure en plus, et −1 aux scores de la cible pour tout le combat.</translation>
    </message>
    <message>
        <source>Two weapons</source>
        <translation>Deux armes</translation>
    </message>
    <message>
        <source>Two wound levels</source>
        <translation>Deux niveaux de blessure</translation>
    </message>
    <message>
        <source>Two-handed axe</source>
        <translation>Hache à deux mains</translation>
    </message>
    <message>
        <source>Two-handed mace</source>
        <translation>Masse à deux mains</translation>
    </message>
    <message>
        <source>Type a letter or two, then Enter. A digit sets how long it lasts; 0 is the whole fight.</source>
        <translation>Tapez une ou deux lettres, puis Entrée. Un chiffre fixe la durée&#x202f;; 0 vaut tout le combat.</translation>
    </message>
    <message>
        <source>Type an amount and a name first, such as 34 silver.</source>
        <translation>Tapez d’abord une somme et un nom, par exemple 34 écus.</translation>
    </message>
    <message>
        <source>Type each face, or their sum and Enter.</source>
        <translation>Tapez chaque face, ou leur somme puis Entrée.</translation>
    </message>
    <message>
        <source>Type the amount under “How many”, and only the coins’ name here.</source>
        <translation>Tapez le montant dans la case du dessus, et ici le seul nom de la monnaie.</translation>
    </message>
    <message>
        <source>Type the other dice, or clear them to have them rolled.</source>
        <translation>Saisissez les autres dés, ou effacez-les pour les faire lancer.</translation>
    </message>
    <message>
        <source>Type the pool that you rolled, and share it out: 2 to 15 in each capacity. Clear it once play begins.</source>
        <translation>Saisissez les points tirés et répartissez-les&#xa0;: de 2 à 15 par capacité. Effacez-les quand le jeu commence.</translation>
    </message>
    <message>
        <source>Type what you rolled, with 0 for a 10. With no dice, press “Roll the rest” (Ctrl+R).</source>
        <translation>Tapez votre jet, avec 0 pour un 10. Sans dés, appuyez sur «&#xa0;Lancer le reste&#xa0;» (Ctrl+R).</translation>
    </message>
    <message>
        <source>Type what you rolled. With no dice, press “Roll the rest” (Ctrl+R).</source>
        <translation>Tapez votre jet. Sans dés, appuyez sur «&#xa0;Lancer le reste&#xa0;» (Ctrl+R).</translation>
    </message>
    <message>
        <source>Type “{count} {name}” for so many, or “{name} +{count}” for a bonus.</source>
        <translation>Tapez «&#xa0;{count} {name}&#xa0;» pour une quantité, ou «&#xa0;{name} +{count}&#xa0;» pour un bonus.</translation>
    </message>
    <message>
        <source>Typing…</source>
        <translation>Saisie…</translation>
    </message>
    <message>
        <source>Tyrant lizard</source>
        <translation>Lézard-tyran</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Sans changement</translation>
    </message>
    <message>
        <source>Undead slayer</source>
        <translation>Tueur de morts-vivants</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Indécis</translation>
    </message>
    <message>
        <source>Undecided skeleton</source>
        <translation>Squelette indécis</translation>
    </message>
    <message>
        <source>Undefended targets</source>
        <translation>Cibles sans défense</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>Under Action, choose what you do in this turn.</source>
        <translation>Sous Action, choisissez ce que vous faites à ce tour.</translation>
    </message>
    <message>
        <source>Under the armour</source>
        <translation>Passer sous l’armure</translation>
    </message>
    <message>
        <source>Under {chance}</source>
        <translation>Sous {chance}</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Undo it</source>
        <translation>Annuler la modification</translation>
    </message>
    <message>
        <source>Undo “{step}” instead</source>
        <translation>Annuler plutôt «&#xa0;{step}&#xa0;»</translation>
    </message>
    <message>
        <source>Undo “{step}”?</source>
        <translation>Annuler «&#xa0;{step}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Annuler, rétablir</translation>
    </message>
    <message>
        <source>Undo: {step}</source>
        <translation>Annuler&#xa0;: {step}</translation>
    </message>
    <message>
        <source>Undone: {step}</source>
        <translation>Annulé&#xa0;: {step}</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation>Erreur imprévue</translation>
    </message>
    <message>
        <source>Unfamiliar mount</source>
        <translation>Monture inhabituelle</translation>
    </message>
    <message>
        <source>Unhurt</source>
        <translation>Indemne</translation>
    </message>
    <message>
        <source>Unicode or Windows-1252</source>
        <translation>Unicode ou Windows-1252</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Unless the spell has a percentage of its own, it is Magic × 4.</source>
        <translation>Si le sort n’a pas son propre pourcentage, c’est la Magie × 4.</translation>
    </message>
    <message>
        <source>Unpacked, the workbook is larger than {limit} MB.</source>
        <translation>Décompressé, le classeur dépasse {limit} Mo.</translation>
    </message>
    <message>
        <source>Untended</source>
        <translation>Sans soins</translation>
    </message>
    <message>
        <source>Untick</source>
        <translation>Décocher</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Untrained, try one in melee at −2 ATT. It takes a margin of 5: {moves}.</source>
        <translation>Sans rang, tentez-en un en mêlée à −2 en ATT. Il faut une marge de 5&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Jusqu’à</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n fight(s) each</source>
        <translation>
            <numerusform>Jusqu’à %n combat par objet</numerusform>
            <numerusform>Jusqu’à %n combats par objet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Update %n character(s) of the same name, instead of adding copies</source>
        <translation>
            <numerusform>Mettre à jour %n personnage du même nom, sans le doubler</numerusform>
            <numerusform>Mettre à jour les %n personnages du même nom, sans les doubler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Update %n sheet(s)</source>
        <translation>
            <numerusform>Mettre à jour %n fiche</numerusform>
            <numerusform>Mettre à jour %n fiches</numerusform>
        </translation>
    </message>
    <message>
        <source>Update from a file</source>
        <translation>Mettre à jour depuis un fichier</translation>
    </message>
    <message>
        <source>Update {name}</source>
        <translation>Mettre à jour {name}</translation>
    </message>
    <message numerus="yes">
        <source>Updated %n character(s).</source>
        <translation>
            <numerusform>%n personnage mis à jour.</numerusform>
            <numerusform>%n personnages mis à jour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated %n page(s).</source>
        <translation>
            <numerusform>%n page mise à jour.</numerusform>
            <numerusform>%n pages mises à jour.</numerusform>
        </translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Mise à jour</translation>
    </message>
    <message>
        <source>Upgrading the campaign…</source>
        <translation>Mise à niveau de la campagne…</translation>
    </message>
    <message>
        <source>Use</source>
        <comment>an offer</comment>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>Use</source>
        <comment>of a thing</comment>
        <translation>Usage</translation>
    </message>
    <message numerus="yes">
        <source>Use the power (%n left)</source>
        <translation>
            <numerusform>Utiliser le pouvoir (reste %n)</numerusform>
            <numerusform>Utiliser le pouvoir (reste %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>Use {item}</source>
        <translation>Utiliser {item}</translation>
    </message>
    <message>
        <source>Use {item} on {name}</source>
        <translation>Utiliser {item} sur {name}</translation>
    </message>
    <message>
        <source>Use: {item}</source>
        <translation>Utiliser&#xa0;: {item}</translation>
    </message>
    <message>
        <source>Use: {item} ({count})</source>
        <translation>Utiliser&#xa0;: {item} ({count})</translation>
    </message>
    <message>
        <source>Used on</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>Used to it</source>
        <translation>Monture familière</translation>
    </message>
    <message>
        <source>Used: {what}</source>
        <translation>A utilisé&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Uses its best attack, on the foe whom the fewest allies fight.</source>
        <translation>Porte sa meilleure attaque, sur l’adversaire le moins entouré.</translation>
    </message>
    <message>
        <source>Use…</source>
        <translation>Utiliser…</translation>
    </message>
    <message>
        <source>Usual difficulty</source>
        <translation>Difficulté habituelle</translation>
    </message>
    <message>
        <source>Usual tactic</source>
        <translation>Tactique habituelle</translation>
    </message>
    <message>
        <source>Vacant armour</source>
        <translation>Armure vacante</translation>
    </message>
    <message>
        <source>Vagabond</source>
        <translation>Va-nu-pieds</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Vampire bat</source>
        <translation>Chauve-souris vampire</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>Venin</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Version {version}, free software under the MIT licence</source>
        <translation>Version {version}, logiciel libre sous licence MIT</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Très facile</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Très difficile</translation>
    </message>
    <message>
        <source>Very high initiative: one more attack for each weapon.</source>
        <translation>Initiative très haute&#xa0;: une attaque de plus par arme.</translation>
    </message>
    <message>
        <source>Veteran archer</source>
        <translation>Archer vétéran</translation>
    </message>
    <message>
        <source>Victory for {side}.</source>
        <translation>Victoire du camp «&#xa0;{side}&#xa0;».</translation>
    </message>
    <message>
        <source>Violent attack</source>
        <translation>Attaque violente</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Vitality</source>
        <translation>Vitalité</translation>
    </message>
    <message>
        <source>Vorozion legionary</source>
        <translation>Légionnaire vorozion</translation>
    </message>
    <message>
        <source>Vorozion veteran</source>
        <translation>Vétéran vorozion</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Attendre</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n fighter(s)</source>
        <translation>
            <numerusform>%n combattant en attente</numerusform>
            <numerusform>%n combattants en attente</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>En attente&#xa0;: {names}</translation>
    </message>
    <message>
        <source>Waits, parries and ripostes, at ease against several blades. Salutes and concedes when clearly beaten.</source>
        <translation>Attend, pare et riposte, à l’aise contre plusieurs lames. Salue et s’incline quand il est nettement battu.</translation>
    </message>
    <message>
        <source>Waking oak</source>
        <translation>Chêne éveillé</translation>
    </message>
    <message>
        <source>Walking corpse</source>
        <translation>Cadavre ambulant</translation>
    </message>
    <message>
        <source>Walks a day ahead of everyone, and prefers it so.</source>
        <translation>Marche un jour en avant des autres, et s’en trouve bien.</translation>
    </message>
    <message>
        <source>Walks straight in with an axe. Hits hard and guards badly.</source>
        <translation>Marche droit sur l’ennemi, hache levée. Frappe fort et se garde mal.</translation>
    </message>
    <message>
        <source>Wand</source>
        <comment>emblem</comment>
        <translation>Baguette</translation>
    </message>
    <message>
        <source>Wandering magician</source>
        <translation>Mage des chemins</translation>
    </message>
    <message>
        <source>War hound</source>
        <translation>Chien de guerre</translation>
    </message>
    <message>
        <source>War mastiff</source>
        <translation>Dogue de guerre</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avertissements</translation>
    </message>
    <message>
        <source>Warrior</source>
        <translation>Guerrier</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>Méfiant</translation>
    </message>
    <message>
        <source>Wary, up to</source>
        <translation>Méfiant, jusqu’à</translation>
    </message>
    <message>
        <source>Was somewhere else at the time, and has witnesses.</source>
        <translation>Était ailleurs à ce moment-là, et a des témoins.</translation>
    </message>
    <message>
        <source>Waves a cutlass with more zeal than method. Lies down after a few wounds.</source>
        <translation>Agite un coutelas avec plus de zèle que de méthode. S’allonge après quelques blessures.</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>foe</comment>
        <translation>Faible</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Weapon and state…</source>
        <translation>Arme et situation…</translation>
    </message>
    <message>
        <source>Weapon in hand</source>
        <translation>Arme en main</translation>
    </message>
    <message>
        <source>Weapon lore</source>
        <translation>Connaissance des armes</translation>
    </message>
    <message>
        <source>Weapon lore starts at 10% for the bearer of a god-weapon, and at 5% for anyone else.</source>
        <translation>La Connaissance des armes commence à 10&#xa0;% pour le porteur d’une Arme-Dieu, et à 5&#xa0;% pour les autres.</translation>
    </message>
    <message>
        <source>Weapon or spell</source>
        <translation>Arme ou sort</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armes</translation>
    </message>
    <message>
        <source>Weapons and armour</source>
        <translation>Armes et armures</translation>
    </message>
    <message>
        <source>Weapons: add a die</source>
        <translation>Armes&#xa0;: ajoutez un dé</translation>
    </message>
    <message>
        <source>Weighing the choices…</source>
        <translation>Comparaison des choix…</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>What</source>
        <comment>to export</comment>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>What a new player character may spend. At 0 there is no budget.</source>
        <translation>Ce que peut dépenser un nouveau personnage joueur. À 0, pas de budget.</translation>
    </message>
    <message>
        <source>What a party needs</source>
        <translation>Ce qu’il faut à un groupe</translation>
    </message>
    <message>
        <source>What a percentage is called, from novice to legend.</source>
        <translation>Le nom d’un pourcentage, de novice à légende.</translation>
    </message>
    <message>
        <source>What a stranger thinks of the party.</source>
        <translation>Ce qu’un inconnu pense du groupe.</translation>
    </message>
    <message>
        <source>What always holds for this character: a talent, a curse, a troll&apos;s regeneration.</source>
        <translation>Ce qui vaut toujours pour ce personnage&#xa0;: un talent, une malédiction, la régénération d’un troll.</translation>
    </message>
    <message>
        <source>What an armour absorbs, and what it lets through.</source>
        <translation>Ce qu’une armure absorbe, et ce qu’elle laisse passer.</translation>
    </message>
    <message>
        <source>What anyone fights with for want of a weapon.</source>
        <translation>Ce qui reste pour se battre, faute d’arme.</translation>
    </message>
    <message>
        <source>What beating this foe in single combat would give.</source>
        <translation>Ce que rapporterait cet adversaire vaincu en combat singulier.</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>La suite</translation>
    </message>
    <message>
        <source>What each gets when several fought one foe.</source>
        <translation>Ce que reçoit chacun quand plusieurs ont combattu un seul adversaire.</translation>
    </message>
    <message>
        <source>What followed is resolved again, with every other die and ruling kept.</source>
        <translation>La suite est résolue de nouveau&#x202f;; les autres dés et les décisions du MJ sont conservés.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Ce qui se passe</translation>
    </message>
    <message>
        <source>What has been lost and not healed yet. A fight starts with it.</source>
        <translation>Ce qui a été perdu et n’est pas encore guéri. Un combat en tient compte.</translation>
    </message>
    <message>
        <source>What it does…</source>
        <translation>Son usage…</translation>
    </message>
    <message>
        <source>What one grade does against another.</source>
        <translation>Ce que donne un degré contre un autre.</translation>
    </message>
    <message>
        <source>What points buy</source>
        <translation>Ce qu’achètent les points</translation>
    </message>
    <message>
        <source>What the opponent&apos;s options do to your chance.</source>
        <translation>L’effet des options de l’adversaire sur votre chance.</translation>
    </message>
    <message>
        <source>What the players see and hear…</source>
        <translation>Ce que les joueurs voient et entendent…</translation>
    </message>
    <message>
        <source>What the players will read</source>
        <translation>Ce que liront les joueurs</translation>
    </message>
    <message>
        <source>What they mostly declared in their last three fights. Forecasts will play them that way.</source>
        <translation>Leur déclaration la plus fréquente sur leurs trois derniers combats. Les prévisions la suivront.</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>What to look at</source>
        <translation>À regarder</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>À imprimer</translation>
    </message>
    <message>
        <source>What to remember for this encounter. The players never see it.</source>
        <translation>Ce qu’il faut retenir pour cette rencontre. Les joueurs ne le voient jamais.</translation>
    </message>
    <message>
        <source>What you can do in a turn</source>
        <translation>Ce que vous faites en un tour</translation>
    </message>
    <message>
        <source>What you delete waits here until you erase it.</source>
        <translation>Ce que vous supprimez attend ici que vous l’effaciez.</translation>
    </message>
    <message>
        <source>What you give back is refunded in full.</source>
        <translation>Ce que vous rendez est remboursé en entier.</translation>
    </message>
    <message>
        <source>When each attack falls, with a very high or a very low initiative.</source>
        <translation>Le moment de chaque attaque, avec une initiative très haute ou très basse.</translation>
    </message>
    <message>
        <source>When it ends</source>
        <translation>Fin du combat</translation>
    </message>
    <message>
        <source>When its bearer hits</source>
        <translation>Quand son porteur touche</translation>
    </message>
    <message>
        <source>When its target is gone before it acts, a fighter attacks another foe. Otherwise the action is lost.</source>
        <translation>Si sa cible a disparu avant qu’il agisse, un combattant attaque un autre adversaire. Sinon, l’action est perdue.</translation>
    </message>
    <message>
        <source>When the file was lost</source>
        <translation>À la perte du fichier</translation>
    </message>
    <message>
        <source>When they join</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>When you are ready, press “{button}” (Enter).</source>
        <translation>Quand vous voulez, appuyez sur «&#xa0;{button}&#xa0;» (Entrée).</translation>
    </message>
    <message>
        <source>Where a blow lands, on two d10.</source>
        <translation>L’endroit où porte un coup, avec deux d10.</translation>
    </message>
    <message>
        <source>Where a rule comes from</source>
        <translation>Origine des règles</translation>
    </message>
    <message>
        <source>Where do you come from?</source>
        <translation>D’où venez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Where the figures come from</source>
        <translation>D’où viennent les chiffres</translation>
    </message>
    <message>
        <source>Where the party went, whom it met, where the evening ended…</source>
        <translation>Où le groupe est allé, qui il a rencontré, où la soirée s’est arrêtée…</translation>
    </message>
    <message>
        <source>Where to keep the campaign</source>
        <translation>Où ranger la campagne</translation>
    </message>
    <message>
        <source>Wherever the GM says</source>
        <translation>Là où le MJ le dit</translation>
    </message>
    <message>
        <source>Whetstone, waterskin, a map of the salt road</source>
        <translation>Pierre à aiguiser, outre, une carte de la route du sel</translation>
    </message>
    <message>
        <source>Whichever suits</source>
        <translation>Celle qui convient</translation>
    </message>
    <message>
        <source>Whichever version you choose, the other stays in Backups.</source>
        <translation>Quelle que soit la version choisie, l’autre reste dans les sauvegardes.</translation>
    </message>
    <message>
        <source>While dodging, moves and adds its rank − 2 to DEF.</source>
        <translation>En esquive, se déplace et ajoute son rang − 2 à la DEF.</translation>
    </message>
    <message>
        <source>While parrying, adds its rank − 2 to ATT. A hit stuns, and deals the margin alone.</source>
        <translation>En parade, ajoute son rang − 2 à l’ATT. Le coup porté étourdit, et n’inflige que sa marge.</translation>
    </message>
    <message>
        <source>Whip</source>
        <translation>Fouet</translation>
    </message>
    <message>
        <source>Whips</source>
        <translation>Fouets</translation>
    </message>
    <message>
        <source>Whirls stones from the edge of the fight. Unarmoured, and poor with a blade.</source>
        <translation>Fait pleuvoir les pierres depuis la lisière du combat. Sans armure, et médiocre à la lame.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>Who gets {item}</source>
        <translation>Qui reçoit {item}</translation>
    </message>
    <message>
        <source>Who is next</source>
        <translation>À qui le tour</translation>
    </message>
    <message>
        <source>Who joins the adventure?</source>
        <translation>Qui part à l’aventure&#xa0;?</translation>
    </message>
    <message>
        <source>Who or what turns up next.</source>
        <translation>Qui, ou quoi, se présente ensuite.</translation>
    </message>
    <message>
        <source>Who or what would you die for?</source>
        <translation>Pour qui, ou pour quoi, donneriez-vous votre vie&#xa0;?</translation>
    </message>
    <message>
        <source>Who shares</source>
        <translation>Qui partage</translation>
    </message>
    <message>
        <source>Who strikes first</source>
        <translation>Qui frappe d’abord</translation>
    </message>
    <message>
        <source>Who this is, in a few words, such as “runaway squire”.</source>
        <translation>Qui c’est, en quelques mots, comme «&#xa0;page en fuite&#xa0;».</translation>
    </message>
    <message>
        <source>Who will you play?</source>
        <translation>Qui allez-vous jouer&#xa0;?</translation>
    </message>
    <message>
        <source>Who wins, for each pair of results. “Margin” goes to whoever rolled further under its target.</source>
        <translation>Qui l’emporte, pour chaque paire de résultats. «&#xa0;Marge&#xa0;» va à qui a fait le plus loin sous son seuil.</translation>
    </message>
    <message>
        <source>Whoever takes a blow of his lute hears the first verse, and falls asleep. Leaves if the audience hits back.</source>
        <translation>Qui reçoit un coup de son luth entend le premier couplet, et s’endort. S’en va si le public riposte.</translation>
    </message>
    <message>
        <source>Whoever wields one always has its bonus, and can call on its power three times a day.</source>
        <translation>Qui en manie une a toujours son bonus, et peut faire appel à son pouvoir trois fois par jour.</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>Tout le déroulé</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>Page entière</translation>
    </message>
    <message>
        <source>Whole side: {side}</source>
        <translation>Tout le camp&#xa0;: {side}</translation>
    </message>
    <message>
        <source>Whose turn is it?</source>
        <translation>Qui se lance&#xa0;?</translation>
    </message>
    <message>
        <source>Why did you leave?</source>
        <translation>Qu’est-ce qui vous a fait partir&#xa0;?</translation>
    </message>
    <message>
        <source>Wild boar</source>
        <translation>Sanglier</translation>
    </message>
    <message>
        <source>Wild chagar</source>
        <translation>Chagar sauvage</translation>
    </message>
    <message>
        <source>Will</source>
        <translation>Volonté</translation>
    </message>
    <message>
        <source>Wind</source>
        <comment>emblem</comment>
        <translation>Vent</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Fenêtres</translation>
    </message>
    <message>
        <source>Winner: {name}.</source>
        <translation>Vainqueur&#xa0;: {name}.</translation>
    </message>
    <message>
        <source>Winning alone</source>
        <translation>Gagner sans aide</translation>
    </message>
    <message>
        <source>Winning people over</source>
        <translation>Convaincre</translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>share of fights</comment>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Wisdom</source>
        <translation>Sagesse</translation>
    </message>
    <message>
        <source>Wisdom test</source>
        <translation>Jet de Sagesse</translation>
    </message>
    <message>
        <source>Wisdom test to ignore a mutilation</source>
        <translation>Jet de Sagesse pour ignorer une mutilation</translation>
    </message>
    <message>
        <source>Witchlight</source>
        <translation>Feu follet</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Avec</translation>
    </message>
    <message>
        <source>With a weapon, each chance is the skill plus the weapon&apos;s bonus, and INIT is Speed plus the weapon&apos;s. A shield&apos;s extra parry adds its bonus and {penalty}%.</source>
        <translation>Avec une arme, chaque chance vaut la compétence plus le bonus de l’arme, et l’INIT la Rapidité plus celle de l’arme. La parade en plus du bouclier ajoute son bonus et {penalty} %.</translation>
    </message>
    <message>
        <source>With an initiative of 20 or more, and 10 above every opponent, each weapon makes one more attack.</source>
        <translation>Avec une initiative d’au moins 20, et 10 de plus que chaque adversaire, chaque arme porte une attaque de plus.</translation>
    </message>
    <message>
        <source>With every box ticked you are out. A wound level is {level} health, and a day&apos;s rest heals {healed}.</source>
        <translation>Toutes les cases cochées, vous êtes hors de combat. Un niveau de blessure vaut {level} de santé, et un jour de repos en rend {healed}.</translation>
    </message>
    <message>
        <source>With less than {amount} of {full} left</source>
        <translation>En dessous de {amount} sur {full}</translation>
    </message>
    <message>
        <source>With located armour. Leave it blank for the armour&apos;s own protection.</source>
        <translation>Avec l’armure localisée. Laissez vide pour garder la protection de l’armure.</translation>
    </message>
    <message>
        <source>With no plan on their sheets, heroes play the “{tactic}” tactic.</source>
        <translation>Sans plan sur leur fiche, les héros suivent la tactique «&#xa0;{tactic}&#xa0;».</translation>
    </message>
    <message>
        <source>With no shield, use your Dodge.</source>
        <translation>Sans bouclier, prenez votre Esquive.</translation>
    </message>
    <message>
        <source>With that option, built-in armours leave the head bare, and a helmet covers it.</source>
        <translation>Avec cette option, les armures fournies laissent la tête nue, et un casque la protège.</translation>
    </message>
    <message>
        <source>With the GM&apos;s notes</source>
        <translation>Avec les notes du MJ</translation>
    </message>
    <message>
        <source>With the dice rolled</source>
        <translation>Avec les dés lancés</translation>
    </message>
    <message>
        <source>Withdraw a side</source>
        <translation>Retirer un camp</translation>
    </message>
    <message>
        <source>Without it, a spear is an ordinary weapon.</source>
        <translation>Sans elle, une lance est une arme ordinaire.</translation>
    </message>
    <message>
        <source>Without them, sheets and fights are simpler.</source>
        <translation>Sans eux, fiches et combats sont plus simples.</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Loup</translation>
    </message>
    <message>
        <source>Won in combat</source>
        <translation>Gagné au combat</translation>
    </message>
    <message>
        <source>Won in combat. Scars add to it.</source>
        <translation>Gagné au combat. Les cicatrices s’y ajoutent.</translation>
    </message>
    <message>
        <source>Woodcraft</source>
        <translation>Travail du bois</translation>
    </message>
    <message>
        <source>Woodcutter</source>
        <translation>Grande cognée</translation>
    </message>
    <message>
        <source>Woodland archer</source>
        <translation>Arc des bois</translation>
    </message>
    <message>
        <source>Words to search the roster by, with commas between them.</source>
        <translation>Des mots pour retrouver la fiche, séparés par des virgules.</translation>
    </message>
    <message>
        <source>Would-be knight</source>
        <translation>Graine de chevalier</translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>Crans</translation>
    </message>
    <message>
        <source>Wound levels for each −1</source>
        <translation>Niveaux de blessure pour chaque −1</translation>
    </message>
    <message>
        <source>Wound levels in full health</source>
        <translation>Niveaux de blessure en pleine santé</translation>
    </message>
    <message>
        <source>Wound steps</source>
        <translation>Crans de blessure</translation>
    </message>
    <message>
        <source>Wound steps ({modifier} for each past {free})</source>
        <translation>Crans de blessure ({modifier} chacun après {free})</translation>
    </message>
    <message>
        <source>Wound steps add up. Each beyond the first {free} gives {modifier} to every test.</source>
        <translation>Les crans de blessure s’additionnent. Au-delà de {free}, chacun donne {modifier} à tous les tests.</translation>
    </message>
    <message>
        <source>Wound steps healed a day</source>
        <translation>Crans guéris par jour</translation>
    </message>
    <message>
        <source>Wound steps of {name}: {wounds}, and {full} end the fight.</source>
        <translation>Crans de blessure de {name}&#xa0;: {wounds}. À {full}, le combat est perdu.</translation>
    </message>
    <message>
        <source>Wound steps that mean coma</source>
        <translation>Crans qui mènent au coma</translation>
    </message>
    <message>
        <source>Wound steps with no penalty</source>
        <translation>Crans sans malus</translation>
    </message>
    <message>
        <source>Wound {name}</source>
        <translation>Blesser {name}</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Blessures</translation>
    </message>
    <message>
        <source>Wounds for {name}</source>
        <translation>Blessures pour {name}</translation>
    </message>
    <message>
        <source>Wounds from {encounter}</source>
        <translation>Blessures de «&#xa0;{encounter}&#xa0;»</translation>
    </message>
    <message>
        <source>Wounds, herbs and old tales</source>
        <translation>Les plaies, les herbes et les légendes</translation>
    </message>
    <message>
        <source>Wounds: {taken} of {full}</source>
        <translation>Blessures&#xa0;: {taken} sur {full}</translation>
    </message>
    <message>
        <source>Wound…</source>
        <translation>Blesser…</translation>
    </message>
    <message>
        <source>Write</source>
        <comment>in a page</comment>
        <translation>Écrire</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Écrire</translation>
    </message>
    <message>
        <source>Write a line for each weapon. INIT, damage and reach are the weapon&apos;s own.</source>
        <translation>Écrivez une ligne par arme. L’INIT, les dégâts et l’allonge sont ceux de l’arme.</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Écrire une note</translation>
    </message>
    <message>
        <source>Write a note…</source>
        <translation>Écrire une note…</translation>
    </message>
    <message>
        <source>Write here</source>
        <translation>Écrire ici</translation>
    </message>
    <message>
        <source>Write in the page</source>
        <translation>Écrire dans la page</translation>
    </message>
    <message>
        <source>Write it on the sheet</source>
        <translation>Noter sur la fiche</translation>
    </message>
    <message>
        <source>Write it on {name}&apos;s sheet</source>
        <translation>Reporter sur la fiche de {name}</translation>
    </message>
    <message>
        <source>Write this plan on the sheet</source>
        <translation>Inscrire ce plan sur la fiche</translation>
    </message>
    <message>
        <source>Wyvern</source>
        <translation>Vouivre</translation>
    </message>
    <message>
        <source>W{wounds}{place}</source>
        <translation>B{wounds}{place}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>You act at INIT {init}, and will have to roll under {needed}. Under Action, you can choose another weapon, or a spell if you know one.</source>
        <translation>Vous agissez à l’INIT {init}, et devrez faire moins de {needed}. Sous Action, vous pouvez choisir une autre arme, ou un sort si vous en connaissez.</translation>
    </message>
    <message>
        <source>You act at INIT {init}. You will need {att} or less to attack, and {defence} or less to defend. Under Action, you can choose another weapon. Difficulty is for the GM to set.</source>
        <translation>Vous agissez à l’INIT {init}. Il vous faudra {att} ou moins pour attaquer, et {defence} ou moins pour vous défendre. Sous Action, vous pouvez choisir une autre arme. La difficulté est l’affaire du MJ.</translation>
    </message>
    <message>
        <source>You act at the pace of the slower one. A shield slows you only if you hit with it.</source>
        <translation>Vous agissez au rythme de la plus lente. Un bouclier ne vous ralentit que si vous frappez avec.</translation>
    </message>
    <message>
        <source>You act early: use it on a foe who can’t defend.</source>
        <translation>Vous agissez tôt&#xa0;: profitez-en contre qui ne peut se défendre.</translation>
    </message>
    <message>
        <source>You are not allowed to read this file.</source>
        <translation>Vous n’avez pas le droit de lire ce fichier.</translation>
    </message>
    <message>
        <source>You can hand it in as it is: the GM will have the last word.</source>
        <translation>Vous pouvez la rendre telle quelle&#xa0;: le dernier mot revient au MJ.</translation>
    </message>
    <message>
        <source>You dodge; a parry is {other}</source>
        <translation>Vous esquivez&#xa0;; la parade est à {other}</translation>
    </message>
    <message>
        <source>You have {purse} {coin} to spend in the tables, and you keep what is left. Your first weapon is the one in hand. Anything else is for the GM to give.</source>
        <translation>Vous avez {purse} pièces ({coin}) à dépenser dans les tables, et vous gardez le reste. Votre première arme est celle en main. Ce qui n’y figure pas, seul le MJ le donne.</translation>
    </message>
    <message>
        <source>You hit. Roll to see where the blow lands.</source>
        <translation>Vous touchez. Lancez le dé pour savoir où porte le coup.</translation>
    </message>
    <message>
        <source>You parry; a dodge is {other}</source>
        <translation>Vous parez&#xa0;; l’esquive est à {other}</translation>
    </message>
    <message numerus="yes">
        <source>You still have %n point(s) to spend.</source>
        <translation>
            <numerusform>Il vous reste %n point à dépenser.</numerusform>
            <numerusform>Il vous reste %n points à dépenser.</numerusform>
        </translation>
    </message>
    <message>
        <source>You will add {att} to your attacks, and {defence} to your defences. The figure beside ATT and DEF is your level: the higher it is, the better the grade for the same roll.</source>
        <translation>Vous ajouterez {att} à vos attaques, et {defence} à vos défenses. Le chiffre à côté d’ATT et de DEF est votre niveau&#xa0;: plus il est haut, meilleur est le degré pour un même jet.</translation>
    </message>
    <message>
        <source>You win! A real fight goes just the same way, with friends at your side.</source>
        <translation>Victoire&#xa0;! Un vrai combat se déroule de la même façon, avec vos camarades à vos côtés.</translation>
    </message>
    <message>
        <source>Your ATT when you shoot: above their DEF, you hit</source>
        <translation>Votre ATT au tir&#xa0;: au-dessus de sa DEF, vous touchez</translation>
    </message>
    <message>
        <source>Your attack. Roll a d100: the higher, the better.</source>
        <translation>À vous d’attaquer. Lancez un d100&#xa0;: plus c’est haut, mieux c’est.</translation>
    </message>
    <message>
        <source>Your attack. Roll a d100: the lower, the better.</source>
        <translation>À vous d’attaquer. Lancez un d100&#xa0;: plus c’est bas, mieux c’est.</translation>
    </message>
    <message>
        <source>Your attack. Roll four six-sided dice: the lower their sum, the better.</source>
        <translation>À vous d’attaquer. Lancez quatre dés à six faces&#xa0;: plus leur somme est basse, mieux c’est.</translation>
    </message>
    <message>
        <source>Your best die will go to {best}, the next to {middle}, the worst to {worst}. Click a chip, or type its first letter, to put it first.</source>
        <translation>Votre meilleur dé ira à {best}, le suivant à {middle}, le pire à {worst}. Cliquez sur un jeton, ou tapez son initiale, pour le mettre en premier.</translation>
    </message>
    <message>
        <source>Your choice so far: {intent}. Try another under Option, and watch INIT, ATT and DEF change: a brutal attack hurts more but comes later, and a quick one comes sooner.</source>
        <translation>Votre choix pour l’instant&#xa0;: {intent}. Essayez-en un autre sous Option, et regardez changer INIT, ATT et DEF&#xa0;: une attaque brutale fait plus mal mais vient plus tard, une attaque rapide vient plus tôt.</translation>
    </message>
    <message>
        <source>Your dice are still to be rolled.</source>
        <translation>Il vous reste des dés à lancer.</translation>
    </message>
    <message>
        <source>Your figures were lowered to fit this roll. Their points are yours to spend again.</source>
        <translation>Vos valeurs ont baissé pour tenir dans ce jet. Leurs points sont de nouveau à dépenser.</translation>
    </message>
    <message>
        <source>Your four capacities may add up to {pool}. Change them under Fighting. This is a ceiling: it adds no points to your budget.</source>
        <translation>Vos quatre capacités peuvent totaliser {pool}. Modifiez-les à l’étape Combat. C’est un plafond : il n’ajoute aucun point à votre budget.</translation>
    </message>
    <message>
        <source>Your grade is the last column that your total reaches. Levels marked * are house figures.</source>
        <translation>Votre degré est la dernière colonne qu’atteint votre total. Les niveaux marqués * sont des valeurs maison.</translation>
    </message>
    <message>
        <source>Your hero</source>
        <translation>Votre personnage</translation>
    </message>
    <message>
        <source>Your initiative is below 0. Roll a d100 to see whether you strike in time.</source>
        <translation>Votre initiative est négative. Lancez un d100 pour savoir si vous frappez à temps.</translation>
    </message>
    <message>
        <source>Your option faces one opponent, and leaves you open to all others: they have +20% to hit you. A shooter is open to everyone. If the opponent has several options, read the column least kind to you.</source>
        <translation>Votre option fait face à un seul adversaire, et vous découvre devant les autres&#xa0;: ils ont +20&#xa0;% pour vous toucher. Un tireur est découvert devant tous. Si l’adversaire a plusieurs options, lisez la colonne qui vous est la moins favorable.</translation>
    </message>
    <message>
        <source>Your plan is how you fight unless you have a reason not to, such as {plans}. Write it on the sheet, and hand the sheet to the GM.</source>
        <translation>Votre plan est votre façon de combattre, sauf raison d’en changer&#xa0;: par exemple {plans}. Notez-le sur la fiche, puis remettez-la au MJ.</translation>
    </message>
    <message>
        <source>Your points add to what your people and your characteristics give.</source>
        <translation>Vos points s’ajoutent à ce que donnent votre peuple et vos caractéristiques.</translation>
    </message>
    <message>
        <source>Your pool is {pool}. The four capacities add up to the pool at most, with 2 to 15 in each.</source>
        <translation>Votre réserve vaut {pool}. La somme des quatre capacités ne la dépasse pas, avec 2 à 15 dans chacune.</translation>
    </message>
    <message>
        <source>Your shots</source>
        <translation>Vos tirs</translation>
    </message>
    <message>
        <source>Your spear</source>
        <translation>Votre lance</translation>
    </message>
    <message>
        <source>Your spell. Roll four six-sided dice: the lower their sum, the better.</source>
        <translation>À vous de lancer le sort. Lancez quatre dés à six faces&#xa0;: plus leur somme est basse, mieux c’est.</translation>
    </message>
    <message>
        <source>Your talents</source>
        <translation>Vos talents</translation>
    </message>
    <message>
        <source>Your turn, {player}</source>
        <translation>À vous, {player}</translation>
    </message>
    <message>
        <source>Your version is safe as it stood on {date}.</source>
        <translation>Votre version est à l’abri, dans son état du {date}.</translation>
    </message>
    <message>
        <source>Your weapon is caught. Roll one die: with your Strength, it may break free.</source>
        <translation>Votre arme est prise. Lancez un dé&#xa0;: avec votre Force, il peut la dégager.</translation>
    </message>
    <message>
        <source>a 1 must be rolled again: write [1, second face]</source>
        <translation>un 1 se relance&#xa0;: écrivez [1, seconde face]</translation>
    </message>
    <message>
        <source>a an the</source>
        <comment>articles</comment>
        <translation>un une le la</translation>
    </message>
    <message>
        <source>a backslash must be doubled</source>
        <translation>une barre oblique inverse doit être doublée</translation>
    </message>
    <message>
        <source>a character (.json, .pdf), a spreadsheet (.csv, .xlsx, .xls, .ods), a page (.md) or a folder</source>
        <translation>un personnage (.json, .pdf), un tableur (.csv, .xlsx, .xls, .ods), une page (.md) ou un dossier</translation>
    </message>
    <message>
        <source>a character file</source>
        <translation>un fichier de personnage</translation>
    </message>
    <message>
        <source>a character file or a campaign</source>
        <translation>un fichier de personnage ou une campagne</translation>
    </message>
    <message>
        <source>a charge needs a run-up, and these two are already at blows</source>
        <translation>une charge demande de l’élan, et ces deux-là sont déjà aux prises</translation>
    </message>
    <message>
        <source>a charge needs an attack with a lance</source>
        <translation>une charge demande une attaque à la lance</translation>
    </message>
    <message>
        <source>a colon is missing</source>
        <translation>il manque un deux-points</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing</source>
        <translation>il manque une virgule, ou une accolade ou un crochet fermant</translation>
    </message>
    <message>
        <source>a condition of your own</source>
        <translation>un état de votre invention</translation>
    </message>
    <message>
        <source>a face is from 1 to {sides}, not {value}</source>
        <translation>une face va de 1 à {sides}, et non {value}</translation>
    </message>
    <message>
        <source>a fight script, or - for standard input</source>
        <translation>un script de combat, ou - pour l’entrée standard</translation>
    </message>
    <message>
        <source>a fight script, or several to play one after another</source>
        <translation>un script de combat, ou plusieurs à jouer à la suite</translation>
    </message>
    <message>
        <source>a fighter can&apos;t target itself</source>
        <translation>un combattant ne peut pas se viser lui-même</translation>
    </message>
    <message>
        <source>a fighter chooses one opponent</source>
        <translation>un combattant choisit un seul adversaire</translation>
    </message>
    <message>
        <source>a foe</source>
        <translation>un adversaire</translation>
    </message>
    <message>
        <source>a grade can&apos;t need less than the one below it</source>
        <translation>un degré ne peut pas demander moins que le précédent</translation>
    </message>
    <message>
        <source>a hit</source>
        <translation>une touche</translation>
    </message>
    <message>
        <source>a hit stuns</source>
        <translation>le coup étourdit</translation>
    </message>
    <message>
        <source>a key in &quot;double quotes&quot; is expected</source>
        <translation>il faut ici une clé entre &quot;guillemets droits&quot;</translation>
    </message>
    <message>
        <source>a melee skill</source>
        <translation>une compétence de mêlée</translation>
    </message>
    <message>
        <source>a pass</source>
        <translation>par passe</translation>
    </message>
    <message>
        <source>a quote is opened and never closed</source>
        <translation>un guillemet est ouvert et jamais refermé</translation>
    </message>
    <message>
        <source>a shooter has no other option</source>
        <translation>un tireur n’a aucune autre option</translation>
    </message>
    <message>
        <source>a shot needs a missile weapon or a shooting power</source>
        <translation>un tir demande une arme de tir ou un pouvoir de tir</translation>
    </message>
    <message>
        <source>a surprised fighter has no action and no special</source>
        <translation>un combattant surpris n’a ni action ni compétence spéciale</translation>
    </message>
    <message>
        <source>a target is named twice</source>
        <translation>une cible est nommée deux fois</translation>
    </message>
    <message>
        <source>a turn</source>
        <translation>par tour</translation>
    </message>
    <message>
        <source>a value is expected; text goes in &quot;double quotes&quot;</source>
        <translation>il faut ici une valeur&#xa0;; un texte se met entre &quot;guillemets droits&quot;</translation>
    </message>
    <message>
        <source>a wound</source>
        <translation>une blessure</translation>
    </message>
    <message>
        <source>about a match for these foes</source>
        <translation>à peu près à leur niveau</translation>
    </message>
    <message>
        <source>add character files, spreadsheets or pages to a campaign</source>
        <translation>ajouter à une campagne des fichiers de personnages, des tableurs ou des pages</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contre</translation>
    </message>
    <message>
        <source>against “{tag}”</source>
        <translation>contre «&#xa0;{tag}&#xa0;»</translation>
    </message>
    <message>
        <source>against:beast</source>
        <translation>against:bête</translation>
    </message>
    <message>
        <source>against:undead</source>
        <translation>against:mort-vivant</translation>
    </message>
    <message>
        <source>also write each encounter as a script</source>
        <translation>écrire aussi chaque rencontre sous forme de script</translation>
    </message>
    <message>
        <source>also write the notebook&apos;s pages and pictures to DIR/notebook</source>
        <translation>écrire aussi les pages et les images du carnet dans DOSSIER/notebook</translation>
    </message>
    <message>
        <source>an aimed shot needs a missile weapon</source>
        <translation>un tir visé demande une arme à distance</translation>
    </message>
    <message>
        <source>an attack needs a target</source>
        <translation>une attaque demande une cible</translation>
    </message>
    <message>
        <source>an attack needs an opponent</source>
        <translation>une attaque demande un adversaire</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>et %n autre</numerusform>
            <numerusform>et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>another special is already named “{name}”</source>
        <translation>une autre compétence spéciale s’appelle déjà «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>answer in JSON</source>
        <translation>répondre en JSON</translation>
    </message>
    <message>
        <source>any other roll</source>
        <translation>tout autre jet</translation>
    </message>
    <message>
        <source>argument %(argument_name)s: %(message)s</source>
        <translation>argument %(argument_name)s&#xa0;: %(message)s</translation>
    </message>
    <message>
        <source>armour absorbs 2 less</source>
        <translation>l’armure absorbe 2 de moins</translation>
    </message>
    <message>
        <source>arriving</source>
        <translation>en route</translation>
    </message>
    <message>
        <source>as foes</source>
        <translation>comme adversaires</translation>
    </message>
    <message>
        <source>as players</source>
        <translation>comme joueurs</translation>
    </message>
    <message>
        <source>as the files say</source>
        <translation>selon les fichiers</translation>
    </message>
    <message>
        <source>at a distance</source>
        <translation>à distance</translation>
    </message>
    <message>
        <source>at an ordinary pace</source>
        <translation>à allure normale</translation>
    </message>
    <message>
        <source>at bay</source>
        <translation>face à une lance</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>badly wounded</source>
        <translation>très mal en point</translation>
    </message>
    <message>
        <source>barely standing</source>
        <translation>tient à peine debout</translation>
    </message>
    <message>
        <source>bearer</source>
        <translation>porteur</translation>
    </message>
    <message>
        <source>beast</source>
        <translation>bête</translation>
    </message>
    <message>
        <source>beats {name}</source>
        <translation>bat {name}</translation>
    </message>
    <message>
        <source>better</source>
        <translation>mieux</translation>
    </message>
    <message>
        <source>blinded</source>
        <translation>aveuglement</translation>
    </message>
    <message>
        <source>blinded (loose ground)</source>
        <translation>aveuglement (sol meuble)</translation>
    </message>
    <message>
        <source>both hands must attack with the same option</source>
        <translation>les deux mains doivent attaquer avec la même option</translation>
    </message>
    <message>
        <source>bound</source>
        <translation>arme prise</translation>
    </message>
    <message>
        <source>breaking off</source>
        <translation>rompt le combat</translation>
    </message>
    <message>
        <source>brilliantly</source>
        <translation>avec brio</translation>
    </message>
    <message>
        <source>by default, that of your country</source>
        <translation>par défaut, celui de votre pays</translation>
    </message>
    <message>
        <source>can&apos;t parry</source>
        <translation>parade vaine</translation>
    </message>
    <message>
        <source>change a script’s foes as little as possible to get a verdict</source>
        <translation>changer le moins possible les adversaires d’un script pour obtenir un verdict</translation>
    </message>
    <message>
        <source>change the characters and pages of the same names, and add the others</source>
        <translation>modifier les personnages et les pages de même nom, et ajouter les autres</translation>
    </message>
    <message>
        <source>changes no figure</source>
        <translation>ne change aucun chiffre</translation>
    </message>
    <message>
        <source>check character files or spreadsheets</source>
        <translation>vérifier des fichiers de personnage ou des tableaux</translation>
    </message>
    <message>
        <source>closed in</source>
        <translation>garde forcée</translation>
    </message>
    <message>
        <source>closing in needs “towards”: the fighter to close in on</source>
        <translation>se rapprocher demande «&#xa0;towards&#xa0;»&#xa0;: le combattant à rejoindre</translation>
    </message>
    <message>
        <source>clumsily</source>
        <translation>maladroitement</translation>
    </message>
    <message>
        <source>column {column}</source>
        <translation>colonne {column}</translation>
    </message>
    <message numerus="yes">
        <source>coma, %n hour(s)</source>
        <translation>
            <numerusform>coma, %n heure</numerusform>
            <numerusform>coma, %n heures</numerusform>
        </translation>
    </message>
    <message>
        <source>comes</source>
        <comment>a hero</comment>
        <translation>vient</translation>
    </message>
    <message>
        <source>commands, each with its own --help:</source>
        <translation>commandes, chacune avec son --help&#xa0;:</translation>
    </message>
    <message>
        <source>construct</source>
        <translation>automate</translation>
    </message>
    <message>
        <source>convalescent</source>
        <translation>en convalescence</translation>
    </message>
    <message numerus="yes">
        <source>convalescent, %n day(s)</source>
        <translation>
            <numerusform>convalescence, %n jour</numerusform>
            <numerusform>convalescence, %n jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>costs %n point(s)</source>
        <translation>
            <numerusform>coûte %n point</numerusform>
            <numerusform>coûte %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>could be one of: {kinds}. Say which with “kind”</source>
        <translation>peut être&#xa0;: {kinds}. Précisez avec «&#xa0;kind&#xa0;»</translation>
    </message>
    <message>
        <source>critical failure</source>
        <translation>échec critique</translation>
    </message>
    <message>
        <source>critical failure!</source>
        <translation>échec critique&#xa0;!</translation>
    </message>
    <message>
        <source>custom</source>
        <comment>origin</comment>
        <translation>perso</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>aux dégâts</translation>
    </message>
    <message>
        <source>damage taken</source>
        <translation>aux dégâts subis</translation>
    </message>
    <message>
        <source>damage {old} → {new}</source>
        <translation>dégâts {old} → {new}</translation>
    </message>
    <message>
        <source>days of rest between two scripts</source>
        <translation>jours de repos entre deux scripts</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>sans vie</translation>
    </message>
    <message>
        <source>desert</source>
        <translation>désert</translation>
    </message>
    <message>
        <source>disarmed</source>
        <translation>sans arme</translation>
    </message>
    <message>
        <source>drawing needs another weapon than the one in use</source>
        <translation>il faut dégainer une autre arme que celle en usage</translation>
    </message>
    <message>
        <source>drawing needs the place of a carried weapon, from 0</source>
        <translation>dégainer demande la place d’une arme portée, à partir de 0</translation>
    </message>
    <message numerus="yes">
        <source>exact odds are for a duel, not for %n fighter(s); try “forecast”</source>
        <translation>
            <numerusform>les chances exactes valent pour un duel, pas pour %n combattant&#xa0;; essayez «&#xa0;forecast&#xa0;»</numerusform>
            <numerusform>les chances exactes valent pour un duel, pas pour %n combattants&#xa0;; essayez «&#xa0;forecast&#xa0;»</numerusform>
        </translation>
    </message>
    <message>
        <source>exact odds leave out items that are used; try “forecast”</source>
        <translation>les chances exactes ignorent les objets utilisés&#xa0;; essayez «&#xa0;forecast&#xa0;»</translation>
    </message>
    <message>
        <source>expected one argument</source>
        <translation>une valeur est attendue</translation>
    </message>
    <message>
        <source>falls {chance}</source>
        <translation>{chance} de tomber</translation>
    </message>
    <message>
        <source>falls {old} → {new}</source>
        <translation>risque de tomber {old} → {new}</translation>
    </message>
    <message>
        <source>felled {target}</source>
        <translation>a abattu {target}</translation>
    </message>
    <message>
        <source>fells {old} → {new}</source>
        <translation>abat {old} → {new}</translation>
    </message>
    <message>
        <source>fled</source>
        <translation>en fuite</translation>
    </message>
    <message>
        <source>flees below {amount}</source>
        <translation>fuit sous {amount}</translation>
    </message>
    <message>
        <source>flees without {name}</source>
        <translation>fuit sans {name}</translation>
    </message>
    <message>
        <source>foe</source>
        <translation>adversaire</translation>
    </message>
    <message numerus="yes">
        <source>for %n round(s)</source>
        <translation>
            <numerusform>pendant %n tour</numerusform>
            <numerusform>pendant %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>for a file that is neither Unicode nor Windows-1252, such as mac-roman or cp850</source>
        <translation>pour un fichier qui n’est ni en Unicode ni en Windows-1252, par exemple mac-roman ou cp850</translation>
    </message>
    <message>
        <source>for the rows that have none</source>
        <translation>pour les lignes qui n’en ont pas</translation>
    </message>
    <message>
        <source>for the whole fight</source>
        <translation>pour tout le combat</translation>
    </message>
    <message>
        <source>for weapons that you don&apos;t carry</source>
        <translation>pour des armes que vous n’avez pas</translation>
    </message>
    <message>
        <source>for {rounds}</source>
        <translation>pendant {rounds}</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>forêt</translation>
    </message>
    <message>
        <source>from behind</source>
        <translation>de dos</translation>
    </message>
    <message>
        <source>gives “{gift}” {duration}</source>
        <translation>donne «&#xa0;{gift}&#xa0;» {duration}</translation>
    </message>
    <message>
        <source>grade 3 from {face}</source>
        <translation>degré 3 dès {face}</translation>
    </message>
    <message>
        <source>grades 2 to 5 from {faces}</source>
        <translation>degrés 2 à 5 dès {faces}</translation>
    </message>
    <message>
        <source>grazed</source>
        <translation>égratignures</translation>
    </message>
    <message>
        <source>has no declaration</source>
        <translation>n’a pas de déclaration</translation>
    </message>
    <message>
        <source>heals</source>
        <translation>guérit</translation>
    </message>
    <message>
        <source>heals {amount}</source>
        <translation>guérit {amount}</translation>
    </message>
    <message>
        <source>heals {wounds} {each}</source>
        <translation>guérit {wounds} {each}</translation>
    </message>
    <message>
        <source>helpless</source>
        <translation>sans défense</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>hors de vue</translation>
    </message>
    <message>
        <source>hit for {damage}</source>
        <translation>a infligé {damage}</translation>
    </message>
    <message>
        <source>hit {target} for {damage}</source>
        <translation>a infligé {damage} à {target}</translation>
    </message>
    <message>
        <source>hits {old} → {new}</source>
        <translation>touche {old} → {new}</translation>
    </message>
    <message>
        <source>house</source>
        <translation>maison</translation>
    </message>
    <message>
        <source>how many copies</source>
        <translation>le nombre d’exemplaires</translation>
    </message>
    <message>
        <source>how many cores to use; by default, all</source>
        <translation>le nombre de cœurs à utiliser&#xa0;; par défaut, tous</translation>
    </message>
    <message>
        <source>how many fights to play</source>
        <translation>le nombre de combats à jouer</translation>
    </message>
    <message>
        <source>how many times to meet each foe</source>
        <translation>le nombre de combats contre chaque adversaire</translation>
    </message>
    <message>
        <source>human</source>
        <translation>humain</translation>
    </message>
    <message>
        <source>humanoid</source>
        <translation>humanoïde</translation>
    </message>
    <message>
        <source>ignored explicit argument %r</source>
        <translation>la valeur %r est de trop</translation>
    </message>
    <message>
        <source>ignores armour</source>
        <translation>ignore l’armure</translation>
    </message>
    <message>
        <source>in a coma</source>
        <translation>dans le coma</translation>
    </message>
    <message>
        <source>in darkness</source>
        <translation>dans l’obscurité</translation>
    </message>
    <message>
        <source>in darkness up to its rank; −1 a point beyond</source>
        <translation>obscurité jusqu’à son rang&#xa0;; −1 par point au-delà</translation>
    </message>
    <message>
        <source>in hand</source>
        <translation>en main</translation>
    </message>
    <message>
        <source>in melee</source>
        <translation>en mêlée</translation>
    </message>
    <message>
        <source>in the abdomen</source>
        <translation>à l’abdomen</translation>
    </message>
    <message>
        <source>in the head</source>
        <translation>à la tête</translation>
    </message>
    <message>
        <source>in the journal</source>
        <translation>dans le journal</translation>
    </message>
    <message>
        <source>in the left arm</source>
        <translation>au bras gauche</translation>
    </message>
    <message>
        <source>in the left leg</source>
        <translation>à la jambe gauche</translation>
    </message>
    <message>
        <source>in the right arm</source>
        <translation>au bras droit</translation>
    </message>
    <message>
        <source>in the right leg</source>
        <translation>à la jambe droite</translation>
    </message>
    <message>
        <source>in the saddle</source>
        <translation>en selle</translation>
    </message>
    <message>
        <source>in the torso</source>
        <translation>au torse</translation>
    </message>
    <message>
        <source>invalid choice: %(value)r (choose from %(choices)s)</source>
        <translation>choix impossible&#xa0;: %(value)r (choisissez parmi %(choices)s)</translation>
    </message>
    <message>
        <source>is a picture of more than {limit} pixels</source>
        <translation>est une image de plus de {limit} pixels</translation>
    </message>
    <message>
        <source>is hit {old} → {new}</source>
        <translation>subit un coup {old} → {new}</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>manque</translation>
    </message>
    <message>
        <source>is not a whole picture; it may have been cut short</source>
        <translation>n’est pas une image entière&#xa0;; elle a peut-être été coupée</translation>
    </message>
    <message>
        <source>is not in the fight, and can&apos;t declare: {cause}</source>
        <translation>n’est pas en combat, et ne peut rien déclarer&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>is not valid</source>
        <translation>n’est pas valable</translation>
    </message>
    <message>
        <source>it needs an attack with a god-weapon that has Offensive combination</source>
        <translation>il faut attaquer avec une Arme-Dieu dotée de Combinaison offensive</translation>
    </message>
    <message>
        <source>its rounds and their rulings are left out: the encounter is yet to be played</source>
        <translation>ses tours et leurs décisions sont laissés de côté&#xa0;: la rencontre reste à jouer</translation>
    </message>
    <message>
        <source>its sheet has too many wounds to fight</source>
        <translation>sa fiche porte trop de blessures pour combattre</translation>
    </message>
    <message>
        <source>judge a character file as a new hero, by playing it</source>
        <translation>juger un fichier de personnage comme un nouveau héros, en le faisant combattre</translation>
    </message>
    <message>
        <source>jungle</source>
        <translation>jungle</translation>
    </message>
    <message>
        <source>keep it, or push: add a new roll, and again on each 10. A 1 makes it all a 1.</source>
        <translation>gardez-le, ou relancez et ajoutez, de nouveau à chaque 10. Un 1 ramène le tout à 1.</translation>
    </message>
    <message>
        <source>keep it, or push: add a second roll. A 1 makes it all a 1.</source>
        <translation>gardez-le, ou relancez et ajoutez. Un 1 ramène le tout à 1.</translation>
    </message>
    <message>
        <source>kept as text, in the description</source>
        <translation>gardée en texte, dans la description</translation>
    </message>
    <message>
        <source>kept as text, in the notes</source>
        <translation>gardée en texte, dans les notes</translation>
    </message>
    <message>
        <source>kept, as it was edited in the app; --update would replace it</source>
        <translation>page gardée, car modifiée dans l’application&#xa0;; --update la remplacerait</translation>
    </message>
    <message>
        <source>knocked out</source>
        <translation>sans connaissance</translation>
    </message>
    <message>
        <source>knocking out needs a melee weapon</source>
        <translation>assommer demande une arme de corps à corps</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>chef</translation>
    </message>
    <message>
        <source>left out, as the sheet has no such field</source>
        <translation>ignoré, car la fiche n’a pas ce champ</translation>
    </message>
    <message>
        <source>left out: {cause}</source>
        <translation>écartée&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>letter {shift}</source>
        <translation>lettre {shift}</translation>
    </message>
    <message>
        <source>level with {name}</source>
        <translation>à égalité avec {name}</translation>
    </message>
    <message>
        <source>lifts “{effect}”</source>
        <translation>lève «&#xa0;{effect}&#xa0;»</translation>
    </message>
    <message>
        <source>like</source>
        <comment>someone is like another</comment>
        <translation>comme</translation>
    </message>
    <message>
        <source>line {line}, column {column}</source>
        <translation>ligne {line}, colonne {column}</translation>
    </message>
    <message numerus="yes">
        <source>loses %n health</source>
        <translation>
            <numerusform>perd %n point de santé</numerusform>
            <numerusform>perd %n points de santé</numerusform>
        </translation>
    </message>
    <message>
        <source>loses to {name}</source>
        <translation>perd contre {name}</translation>
    </message>
    <message>
        <source>marsh</source>
        <translation>marais</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>a manqué</translation>
    </message>
    <message>
        <source>missed {target}</source>
        <translation>a manqué {target}</translation>
    </message>
    <message>
        <source>monster</source>
        <translation>monstre</translation>
    </message>
    <message>
        <source>mountain</source>
        <translation>montagne</translation>
    </message>
    <message>
        <source>mounted</source>
        <translation>en selle</translation>
    </message>
    <message>
        <source>move {old} → {new}</source>
        <translation>coup spécial {old} → {new}</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>se déplace</translation>
    </message>
    <message>
        <source>moving fast</source>
        <translation>en mouvement</translation>
    </message>
    <message>
        <source>must be a date, such as 2026-12-25</source>
        <translation>doit être une date, comme 2026-12-25</translation>
    </message>
    <message>
        <source>must be a heading and a key, such as Vigour=strength</source>
        <translation>doit être un en-tête et une clé, comme Vigueur=strength</translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation>doit être une liste</translation>
    </message>
    <message numerus="yes">
        <source>must be a list of %n dice</source>
        <translation>
            <numerusform>doit être une liste de %n dé</numerusform>
            <numerusform>doit être une liste de %n dés</numerusform>
        </translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>doit être un nombre</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>doit être un nombre entier</translation>
    </message>
    <message>
        <source>must be an object with named keys</source>
        <translation>doit être un objet aux clés nommées</translation>
    </message>
    <message>
        <source>must be at least {ge}, not {value}</source>
        <translation>doit valoir au moins {ge}, et non {value}</translation>
    </message>
    <message>
        <source>must be at most {le}, not {value}</source>
        <translation>doit valoir au plus {le}, et non {value}</translation>
    </message>
    <message>
        <source>must be four d6, or one d100</source>
        <translation>doit être quatre d6, ou un d100</translation>
    </message>
    <message>
        <source>must be from {low} to {high}</source>
        <translation>doit être compris entre {low} et {high}</translation>
    </message>
    <message>
        <source>must be text</source>
        <translation>doit être du texte</translation>
    </message>
    <message>
        <source>must be the same in every row</source>
        <translation>doit être identique sur toutes les lignes</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>doit valoir true ou false</translation>
    </message>
    <message>
        <source>must be “{system}”, like the first script&apos;s</source>
        <translation>doit être «&#xa0;{system}&#xa0;», comme dans le premier script</translation>
    </message>
    <message>
        <source>must be “{system}”, like the script&apos;s</source>
        <translation>doit être «&#xa0;{system}&#xa0;», comme celui du script</translation>
    </message>
    <message>
        <source>must have at least {min_length} entries</source>
        <translation>a trop peu d’éléments (minimum&#xa0;: {min_length})</translation>
    </message>
    <message>
        <source>must have at most {max_length} characters</source>
        <translation>doit compter au plus {max_length} caractères</translation>
    </message>
    <message>
        <source>must have at most {max_length} entries</source>
        <translation>a trop d’éléments (maximum&#xa0;: {max_length})</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>ne doit pas être vide</translation>
    </message>
    <message>
        <source>must order secure and feat, and speed if time matters, once each</source>
        <translation>doit classer secure et feat, et speed si le temps compte, une fois chacun</translation>
    </message>
    <message>
        <source>mutilated</source>
        <translation>mutilation</translation>
    </message>
    <message>
        <source>natural</source>
        <translation>naturelle</translation>
    </message>
    <message>
        <source>needs a dodge</source>
        <translation>demande une esquive</translation>
    </message>
    <message>
        <source>needs a melee attack</source>
        <translation>demande une attaque de mêlée</translation>
    </message>
    <message>
        <source>needs a melee weapon in hand</source>
        <translation>demande une arme de mêlée en main</translation>
    </message>
    <message>
        <source>needs a parry</source>
        <translation>demande une parade</translation>
    </message>
    <message>
        <source>needs a shooting weapon in hand</source>
        <translation>demande une arme de tir en main</translation>
    </message>
    <message>
        <source>needs a spear</source>
        <translation>demande une lance</translation>
    </message>
    <message>
        <source>needs a usable shield</source>
        <translation>demande un bouclier utilisable</translation>
    </message>
    <message>
        <source>needs a weapon of reach 2 or less that is no spear</source>
        <translation>demande une arme d’allonge 2 ou moins qui ne soit pas une lance</translation>
    </message>
    <message>
        <source>needs an attack from behind</source>
        <translation>demande une attaque de dos</translation>
    </message>
    <message>
        <source>needs darkness</source>
        <translation>demande l’obscurité</translation>
    </message>
    <message>
        <source>needs half its health or less</source>
        <translation>demande d’avoir perdu au moins la moitié de sa santé</translation>
    </message>
    <message>
        <source>needs loose ground</source>
        <translation>demande un sol meuble</translation>
    </message>
    <message>
        <source>needs rank 1 or more</source>
        <translation>demande le rang 1 au moins</translation>
    </message>
    <message>
        <source>needs two or more targets</source>
        <translation>demande au moins deux cibles</translation>
    </message>
    <message>
        <source>needs {skill} at 2 or more, for the weapon in hand</source>
        <translation>demande {skill} à 2 au moins, pour l’arme en main</translation>
    </message>
    <message>
        <source>nested more than {limit} levels deep</source>
        <translation>plus de {limit} niveaux d’imbrication</translation>
    </message>
    <message>
        <source>new target</source>
        <translation>nouvelle cible</translation>
    </message>
    <message>
        <source>next pass</source>
        <comment>when</comment>
        <translation>à la prochaine passe</translation>
    </message>
    <message>
        <source>next turn</source>
        <comment>when</comment>
        <translation>au prochain tour</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>no action</source>
        <translation>aucune action</translation>
    </message>
    <message>
        <source>no blow</source>
        <translation>aucun coup</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>aucun changement</translation>
    </message>
    <message>
        <source>no die is rolled a third time, unless tens keep exploding</source>
        <translation>aucun dé n’est lancé une troisième fois, sauf si les 10 se relancent sans fin</translation>
    </message>
    <message>
        <source>no foe is within reach</source>
        <translation>aucun adversaire n’est à portée</translation>
    </message>
    <message>
        <source>no longer has {what}</source>
        <translation>n’a plus {what}</translation>
    </message>
    <message>
        <source>no shield</source>
        <translation>sans bouclier</translation>
    </message>
    <message>
        <source>nobody is within reach</source>
        <translation>personne n’est à portée</translation>
    </message>
    <message>
        <source>not in the library, and so kept as text: {names}</source>
        <translation>introuvable dans la bibliothèque, donc gardé en texte&#xa0;: {names}</translation>
    </message>
    <message>
        <source>not with the gear carried</source>
        <translation>impossible avec cet équipement</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message numerus="yes">
        <source>of %n point(s)</source>
        <translation>
            <numerusform>sur %n point</numerusform>
            <numerusform>sur %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of which %n already given</source>
        <translation>
            <numerusform>dont %n déjà attribué</numerusform>
            <numerusform>dont %n déjà attribués</numerusform>
        </translation>
    </message>
    <message>
        <source>of {amount} {coin}</source>
        <translation>sur {amount} {coin}</translation>
    </message>
    <message>
        <source>of {count}</source>
        <translation>sur {count}</translation>
    </message>
    <message>
        <source>on {name}</source>
        <comment>an item is used</comment>
        <translation>sur {name}</translation>
    </message>
    <message>
        <source>only a 1 or a 10 is rolled again, not a {face}</source>
        <translation>seuls un 1 ou un 10 se relancent, pas un {face}</translation>
    </message>
    <message>
        <source>only a leap changes distance beside another action</source>
        <translation>seul un bond change la distance en plus d’une autre action</translation>
    </message>
    <message>
        <source>only a multiple attack has several targets</source>
        <translation>seule une attaque multiple a plusieurs cibles</translation>
    </message>
    <message>
        <source>only an attack has targets</source>
        <translation>seule une attaque a des cibles</translation>
    </message>
    <message>
        <source>only for a fighter who is {condition}</source>
        <translation>réservé à un combattant dans l’état «&#xa0;{condition}&#xa0;»</translation>
    </message>
    <message>
        <source>only for a quick attack</source>
        <translation>seulement pour une attaque rapide</translation>
    </message>
    <message>
        <source>only for a shot</source>
        <translation>seulement pour un tir</translation>
    </message>
    <message>
        <source>options</source>
        <translation>options</translation>
    </message>
    <message>
        <source>ordinary</source>
        <translation>ordinaire</translation>
    </message>
    <message>
        <source>out</source>
        <translation>hors de combat</translation>
    </message>
    <message>
        <source>outlaw</source>
        <translation>hors-la-loi</translation>
    </message>
    <message>
        <source>over</source>
        <comment>encounter</comment>
        <translation>terminée</translation>
    </message>
    <message>
        <source>parry {parry}, against shots {shots}</source>
        <translation>parade {parry}, contre les tirs {shots}</translation>
    </message>
    <message>
        <source>passed over, as it is above the headings</source>
        <translation>ignorée, car elle est au-dessus des en-têtes</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>a ramassé</translation>
    </message>
    <message>
        <source>picked up {item}</source>
        <translation>a ramassé {item}</translation>
    </message>
    <message>
        <source>picking up needs an “item”</source>
        <translation>ramasser demande un «&#xa0;item&#xa0;»</translation>
    </message>
    <message>
        <source>pictures in cells are left out</source>
        <translation>les images placées dans les cellules sont ignorées</translation>
    </message>
    <message>
        <source>pirate</source>
        <translation>pirate</translation>
    </message>
    <message>
        <source>plainly</source>
        <translation>sans éclat</translation>
    </message>
    <message>
        <source>play a fight script and print its log</source>
        <translation>jouer un script de combat et afficher son déroulé</translation>
    </message>
    <message>
        <source>play a script’s fight many times, on automatic tactics</source>
        <translation>jouer maintes fois un combat, en tactique automatique</translation>
    </message>
    <message>
        <source>played by {player}</source>
        <translation>personnage de {player}</translation>
    </message>
    <message>
        <source>player character</source>
        <translation>personnage joueur</translation>
    </message>
    <message>
        <source>playing…</source>
        <translation>combats en cours…</translation>
    </message>
    <message>
        <source>poor</source>
        <translation>médiocre</translation>
    </message>
    <message>
        <source>positional arguments</source>
        <translation>arguments</translation>
    </message>
    <message>
        <source>power</source>
        <translation>pouvoir</translation>
    </message>
    <message>
        <source>print a blank sheet of this game</source>
        <translation>imprimer une fiche vierge de ce jeu</translation>
    </message>
    <message>
        <source>print character files or campaigns to a PDF</source>
        <translation>imprimer des personnages ou des campagnes en PDF</translation>
    </message>
    <message>
        <source>print the GM’s reference of this game</source>
        <translation>imprimer l’aide de jeu du MJ pour ce jeu</translation>
    </message>
    <message>
        <source>print the creation kit of this game, under the rules of a campaign if one is given</source>
        <translation>imprimer le kit de création de ce jeu, selon les règles de la campagne s’il y en a une</translation>
    </message>
    <message>
        <source>print the ready-made heroes of this game</source>
        <translation>imprimer les personnages prêts à jouer de ce jeu</translation>
    </message>
    <message>
        <source>prone</source>
        <translation>au sol</translation>
    </message>
    <message>
        <source>prone, −3</source>
        <translation>au sol, −3</translation>
    </message>
    <message>
        <source>protection {protection}, dodge {dodge}</source>
        <translation>protection {protection}, esquive {dodge}</translation>
    </message>
    <message>
        <source>public domain</source>
        <translation>domaine public</translation>
    </message>
    <message>
        <source>pushed back</source>
        <translation>recul</translation>
    </message>
    <message>
        <source>quotes must be straight and double: &quot;</source>
        <translation>les guillemets doivent être droits et doubles&#xa0;: &quot;</translation>
    </message>
    <message>
        <source>rank {offset}</source>
        <translation>rang {offset}</translation>
    </message>
    <message>
        <source>read a column as this key; “notes” keeps it as text, “skip” drops it; may be repeated</source>
        <translation>lire une colonne comme cette clé&#xa0;; «&#xa0;notes&#xa0;» la garde en texte, «&#xa0;skip&#xa0;» l’écarte&#xa0;; peut être répété</translation>
    </message>
    <message>
        <source>read as “{key}”</source>
        <translation>lue comme «&#xa0;{key}&#xa0;»</translation>
    </message>
    <message>
        <source>ready</source>
        <comment>encounter</comment>
        <translation>prête</translation>
    </message>
    <message>
        <source>ready</source>
        <comment>weapon</comment>
        <translation>à portée</translation>
    </message>
    <message>
        <source>refuse what would otherwise be a notice</source>
        <translation>refuser ce qui ne serait sinon qu’une remarque</translation>
    </message>
    <message>
        <source>reloading</source>
        <translation>recharge</translation>
    </message>
    <message>
        <source>remarkable</source>
        <translation>remarquable</translation>
    </message>
    <message>
        <source>remarks after the figures are kept as text</source>
        <translation>les précisions qui suivent les nombres sont gardées en texte</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>hors jeu</translation>
    </message>
    <message>
        <source>rider</source>
        <translation>cavalier</translation>
    </message>
    <message>
        <source>road</source>
        <translation>route</translation>
    </message>
    <message>
        <source>roll again. A 10 makes it a 10; a second 1 is a critical failure.</source>
        <translation>relancez. Un 10 en fait un 10&#xa0;; un second 1 est un échec critique.</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>tour {number}</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>ligne {number}</translation>
    </message>
    <message>
        <source>ruins</source>
        <translation>ruines</translation>
    </message>
    <message>
        <source>ruling</source>
        <translation>arbitrage</translation>
    </message>
    <message>
        <source>run one of a game’s table tools, or list them</source>
        <translation>lancer un outil de table d’un jeu, ou en dresser la liste</translation>
    </message>
    <message>
        <source>save a campaign&apos;s characters as separate files</source>
        <translation>enregistrer les personnages d’une campagne dans des fichiers séparés</translation>
    </message>
    <message>
        <source>secondary</source>
        <translation>secondaire</translation>
    </message>
    <message>
        <source>sheet {number}</source>
        <translation>fiche {number}</translation>
    </message>
    <message>
        <source>sheet “{name}”</source>
        <translation>feuille «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>shooter</source>
        <translation>tireur</translation>
    </message>
    <message>
        <source>shooting beside an ally, two against two</source>
        <translation>au tir près d’un allié, à deux contre deux</translation>
    </message>
    <message>
        <source>shot</source>
        <translation>tir</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>afficher la version</translation>
    </message>
    <message>
        <source>show this help message and exit</source>
        <translation>afficher cette aide</translation>
    </message>
    <message>
        <source>silver</source>
        <comment>coins</comment>
        <translation>argent</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>lenteur</translation>
    </message>
    <message>
        <source>slowly</source>
        <translation>lentement</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>neige</translation>
    </message>
    <message>
        <source>soldier</source>
        <translation>soldat</translation>
    </message>
    <message>
        <source>something else needs a “text”</source>
        <translation>faire autre chose demande un «&#xa0;text&#xa0;»</translation>
    </message>
    <message>
        <source>source</source>
        <translation>source</translation>
    </message>
    <message>
        <source>spear</source>
        <translation>lance</translation>
    </message>
    <message>
        <source>special skills are turned off</source>
        <translation>les compétences spéciales sont désactivées</translation>
    </message>
    <message>
        <source>spellcaster</source>
        <translation>lanceur de sorts</translation>
    </message>
    <message>
        <source>spirit</source>
        <translation>esprit</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrée standard</translation>
    </message>
    <message>
        <source>still waiting</source>
        <translation>attend encore</translation>
    </message>
    <message>
        <source>stronger than these foes</source>
        <translation>au-dessus de ces adversaires</translation>
    </message>
    <message>
        <source>stunned</source>
        <translation>sous le choc</translation>
    </message>
    <message>
        <source>success {old} → {new}</source>
        <translation>réussite {old} → {new}</translation>
    </message>
    <message>
        <source>surprised</source>
        <translation>surprise</translation>
    </message>
    <message>
        <source>surrendered</source>
        <translation>reddition</translation>
    </message>
    <message>
        <source>takes 1 to {dice} dice, of 2 to {sides} sides</source>
        <translation>prend de 1 à {dice} dés, de 2 à {sides} faces</translation>
    </message>
    <message>
        <source>takes wounds</source>
        <translation>subit des blessures</translation>
    </message>
    <message>
        <source>that need other gear or skills</source>
        <translation>pour d’autres armes ou compétences</translation>
    </message>
    <message>
        <source>that suit your gear too</source>
        <translation>possibles avec votre équipement</translation>
    </message>
    <message>
        <source>that weapon is in the main hand</source>
        <translation>cette arme est dans la main directrice</translation>
    </message>
    <message>
        <source>the PDF to write</source>
        <translation>le PDF à écrire</translation>
    </message>
    <message>
        <source>the campaign file</source>
        <translation>le fichier de la campagne</translation>
    </message>
    <message>
        <source>the campaign file, which is created if need be</source>
        <translation>le fichier de la campagne, créé au besoin</translation>
    </message>
    <message>
        <source>the campaign to open in a window; by default, the last one</source>
        <translation>la campagne à ouvrir&#xa0;; par défaut, la dernière</translation>
    </message>
    <message>
        <source>the campaign whose house rules to use</source>
        <translation>la campagne dont suivre les règles maison</translation>
    </message>
    <message>
        <source>the campaign&apos;s house rules hold, not the script&apos;s</source>
        <translation>les règles maison de la campagne s’appliquent, pas celles du script</translation>
    </message>
    <message>
        <source>the campaign&apos;s own {name} fights, with other figures</source>
        <translation>{name} combat avec sa fiche de la campagne, dont les chiffres diffèrent</translation>
    </message>
    <message>
        <source>the characters to meet, in place of the sparring foes</source>
        <translation>les personnages à affronter, à la place des adversaires d’entraînement</translation>
    </message>
    <message>
        <source>the evening ends here: {chance}</source>
        <translation>la soirée s’arrête ici&#xa0;: {chance}</translation>
    </message>
    <message>
        <source>the file ends too soon</source>
        <translation>le fichier se termine trop tôt</translation>
    </message>
    <message>
        <source>the folder to write to</source>
        <translation>le dossier où écrire</translation>
    </message>
    <message>
        <source>the following arguments are required: %s</source>
        <translation>il manque les arguments suivants&#xa0;: %s</translation>
    </message>
    <message>
        <source>the game of the files that don’t say</source>
        <translation>le jeu des fichiers qui ne le disent pas</translation>
    </message>
    <message>
        <source>the game’s id</source>
        <translation>l’identifiant du jeu</translation>
    </message>
    <message>
        <source>the highest of each line is in bold</source>
        <translation>la plus haute valeur de chaque ligne est en gras</translation>
    </message>
    <message>
        <source>the kind of page to print; may be repeated</source>
        <translation>le type de page à imprimer&#xa0;; peut être répété</translation>
    </message>
    <message>
        <source>the language; by default, that of the system</source>
        <translation>la langue&#xa0;; par défaut, celle du système</translation>
    </message>
    <message>
        <source>the last entry must have no comma after it</source>
        <translation>le dernier élément ne doit pas être suivi d’une virgule</translation>
    </message>
    <message>
        <source>the least can&apos;t be above the most</source>
        <translation>le minimum ne peut pas dépasser le maximum</translation>
    </message>
    <message>
        <source>the main hand needs an option first</source>
        <translation>il faut d’abord une option pour la main directrice</translation>
    </message>
    <message>
        <source>the move succeeds {new} of the time</source>
        <translation>le coup spécial réussit à {new}</translation>
    </message>
    <message>
        <source>the move succeeds {new} of the time instead of {old}</source>
        <translation>le coup spécial réussit à {new} au lieu de {old}</translation>
    </message>
    <message>
        <source>the other hand holds no weapon</source>
        <translation>l’autre main ne tient aucune arme</translation>
    </message>
    <message>
        <source>the other hand needs both a weapon and an option</source>
        <translation>il faut une arme et une option pour l’autre main</translation>
    </message>
    <message>
        <source>the party wins {chance} {margin}, in about {rounds}</source>
        <translation>le groupe gagne à {chance} {margin}, en {rounds} environ</translation>
    </message>
    <message>
        <source>the priority must be init, att and def, once each</source>
        <translation>la priorité doit contenir init, att et def, une fois chacun</translation>
    </message>
    <message>
        <source>the same seed gives the same dice</source>
        <translation>la même graine donne les mêmes dés</translation>
    </message>
    <message>
        <source>the skill of the weapon&apos;s family, plus the weapon&apos;s ATT.</source>
        <translation>la compétence de la famille de l’arme, plus l’ATT de l’arme.</translation>
    </message>
    <message>
        <source>the tool; leave it out to list them</source>
        <translation>l’outil&#xa0;; omettez-le pour en avoir la liste</translation>
    </message>
    <message>
        <source>the tool’s input, in JSON</source>
        <translation>les données de l’outil, en JSON</translation>
    </message>
    <message>
        <source>the verdict to reach</source>
        <translation>le verdict à atteindre</translation>
    </message>
    <message>
        <source>there is more after the end</source>
        <translation>il reste du texte après la fin</translation>
    </message>
    <message>
        <source>there is no mutilation left to try to ignore</source>
        <translation>il ne reste aucune mutilation à tenter d’ignorer</translation>
    </message>
    <message>
        <source>this action is not an attack</source>
        <translation>cette action n’est pas une attaque</translation>
    </message>
    <message>
        <source>this action leaves no option</source>
        <translation>cette action ne laisse aucune option</translation>
    </message>
    <message>
        <source>this action needs a target</source>
        <translation>cette action demande une cible</translation>
    </message>
    <message numerus="yes">
        <source>this action takes at most %n target(s)</source>
        <translation>
            <numerusform>cette action prend au plus %n cible</numerusform>
            <numerusform>cette action prend au plus %n cibles</numerusform>
        </translation>
    </message>
    <message>
        <source>this action takes no target</source>
        <translation>cette action ne prend pas de cible</translation>
    </message>
    <message>
        <source>this formula has no stored value; open the workbook and save it again</source>
        <translation>cette formule n’a pas de valeur enregistrée&#xa0;; ouvrez le classeur et enregistrez-le de nouveau</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>ce n’est pas du JSON valide</translation>
    </message>
    <message>
        <source>this pass</source>
        <translation>cette passe</translation>
    </message>
    <message numerus="yes">
        <source>this pool takes %n d6</source>
        <translation>
            <numerusform>ce tirage prend %n d6</numerusform>
            <numerusform>ce tirage prend %n d6</numerusform>
        </translation>
    </message>
    <message>
        <source>this text has no closing quote</source>
        <translation>ce texte n’a pas de guillemet fermant</translation>
    </message>
    <message>
        <source>this turn</source>
        <translation>ce tour</translation>
    </message>
    <message>
        <source>three foes already attack {name}</source>
        <translation>trois adversaires attaquent déjà {name}</translation>
    </message>
    <message>
        <source>to a spell&apos;s percentage</source>
        <translation>au pourcentage d’un sort</translation>
    </message>
    <message>
        <source>to action points</source>
        <translation>aux points d’action</translation>
    </message>
    <message>
        <source>to carry back</source>
        <translation>à reporter</translation>
    </message>
    <message>
        <source>to hit</source>
        <translation>pour toucher</translation>
    </message>
    <message>
        <source>to location</source>
        <translation>en localisation</translation>
    </message>
    <message>
        <source>to resist a knock-out</source>
        <translation>pour garder connaissance</translation>
    </message>
    <message>
        <source>to review</source>
        <translation>à revoir</translation>
    </message>
    <message>
        <source>to wounds dealt</source>
        <translation>aux blessures infligées</translation>
    </message>
    <message>
        <source>too much</source>
        <translation>trop</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>trop tard</translation>
    </message>
    <message>
        <source>town</source>
        <translation>ville</translation>
    </message>
    <message>
        <source>two combatants are called “{name}”</source>
        <translation>deux combattants s’appellent «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>two targets; −1 ATT for each more</source>
        <translation>deux cibles&#xa0;; −1 en ATT par cible en plus</translation>
    </message>
    <message>
        <source>two-handed</source>
        <translation>à deux mains</translation>
    </message>
    <message>
        <source>undead</source>
        <translation>mort-vivant</translation>
    </message>
    <message>
        <source>under the target</source>
        <translation>sous le seuil</translation>
    </message>
    <message>
        <source>under the target and the tenth</source>
        <translation>sous le seuil et le dixième</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>unhurt</source>
        <translation>indemne</translation>
    </message>
    <message>
        <source>unparryable</source>
        <translation>imparable</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>illisible</translation>
    </message>
    <message>
        <source>unrecognized arguments: %s</source>
        <translation>arguments inconnus&#xa0;: %s</translation>
    </message>
    <message>
        <source>untrained</source>
        <translation>sans entraînement</translation>
    </message>
    <message>
        <source>up to the target</source>
        <translation>jusqu’au seuil</translation>
    </message>
    <message>
        <source>up to the target and the tenth</source>
        <translation>jusqu’au seuil et au dixième</translation>
    </message>
    <message>
        <source>usage: </source>
        <translation>usage&#xa0;: </translation>
    </message>
    <message>
        <source>used an item</source>
        <translation>a utilisé un objet</translation>
    </message>
    <message>
        <source>used {item}</source>
        <translation>a utilisé {item}</translation>
    </message>
    <message>
        <source>useless up close</source>
        <translation>inutile de près</translation>
    </message>
    <message>
        <source>using needs an “item”</source>
        <translation>il faut un «&#xa0;item&#xa0;» à utiliser</translation>
    </message>
    <message>
        <source>vermin</source>
        <translation>vermine</translation>
    </message>
    <message>
        <source>very fast</source>
        <translation>très vite</translation>
    </message>
    <message>
        <source>vulnerable</source>
        <translation>vulnérable</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>avertissement</translation>
    </message>
    <message>
        <source>weaker than these foes</source>
        <translation>en dessous de ces adversaires</translation>
    </message>
    <message>
        <source>weapon bound</source>
        <translation>arme prise</translation>
    </message>
    <message>
        <source>what a blow gives can&apos;t have an “on_hit” of its own</source>
        <translation>ce qu’un coup inflige ne peut pas avoir son propre «&#xa0;on_hit&#xa0;»</translation>
    </message>
    <message>
        <source>when an ally attacks the same foe</source>
        <translation>quand un allié attaque le même adversaire</translation>
    </message>
    <message>
        <source>when badly wounded</source>
        <translation>à mi-santé ou moins</translation>
    </message>
    <message>
        <source>when casting</source>
        <translation>en lançant un sort</translation>
    </message>
    <message>
        <source>when charging</source>
        <translation>en chargeant</translation>
    </message>
    <message>
        <source>when dodging</source>
        <translation>en esquivant</translation>
    </message>
    <message>
        <source>when outnumbered</source>
        <translation>face à plusieurs assaillants</translation>
    </message>
    <message>
        <source>when parrying</source>
        <translation>en parant</translation>
    </message>
    <message>
        <source>when shooting</source>
        <translation>au tir</translation>
    </message>
    <message>
        <source>will flee</source>
        <translation>va fuir</translation>
    </message>
    <message>
        <source>wins in 100 bouts</source>
        <translation>victoires sur 100 assauts</translation>
    </message>
    <message>
        <source>wins in 100 duels</source>
        <translation>victoires sur 100 duels</translation>
    </message>
    <message>
        <source>wins {chance}</source>
        <translation>victoire {chance}</translation>
    </message>
    <message>
        <source>with no budget</source>
        <translation>sans budget</translation>
    </message>
    <message>
        <source>work out a duel&apos;s first round, exactly</source>
        <translation>calculer exactement le premier tour d’un duel</translation>
    </message>
    <message>
        <source>worn</source>
        <translation>sur soi</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>moins bien</translation>
    </message>
    <message>
        <source>wounded</source>
        <translation>mal en point</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>your Dodge, less the armour&apos;s penalty.</source>
        <translation>votre Esquive, moins le malus de l’armure.</translation>
    </message>
    <message>
        <source>your Parry, plus the better of weapon and shield.</source>
        <translation>votre Parade, plus la meilleure de l’arme et du bouclier.</translation>
    </message>
    <message>
        <source>your people&apos;s</source>
        <translation>selon le peuple</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>à vous</translation>
    </message>
    <message>
        <source>{advice} While you attack you have no DEF: that takes Parry or Dodge.</source>
        <translation>{advice} Tant que vous attaquez, vous n’avez pas de DEF&#xa0;: il y faut Parade ou Esquive.</translation>
    </message>
    <message>
        <source>{advice} Your best chance to hit is {chance}, with: {option}.</source>
        <translation>{advice} Votre meilleure chance de toucher est de {chance}, avec&#xa0;: {option}.</translation>
    </message>
    <message>
        <source>{amount} mana</source>
        <translation>{amount} PdM</translation>
    </message>
    <message>
        <source>{amount} of what? Add a name, as in “{amount} silver”.</source>
        <translation>{amount} de quoi&#xa0;? Ajoutez un nom, par exemple «&#xa0;{amount} po&#xa0;».</translation>
    </message>
    <message>
        <source>{amount} {coin}</source>
        <translation>{amount} {coin}</translation>
    </message>
    <message>
        <source>{amount} {coin} back</source>
        <translation>rend {amount} {coin}</translation>
    </message>
    <message>
        <source>{amount} {score}</source>
        <translation>{amount} {score}</translation>
    </message>
    <message>
        <source>{amount}%</source>
        <translation>{amount}&#xa0;%</translation>
    </message>
    <message>
        <source>{animal}: no {people} can ride one.</source>
        <translation>{animal}&#xa0;: aucun {people} ne peut en monter.</translation>
    </message>
    <message>
        <source>{armour}: {amount} less damage.</source>
        <translation>{armour}&#xa0;: dégâts réduits de {amount}.</translation>
    </message>
    <message>
        <source>{blow} by a margin of {margin} or more</source>
        <translation>{blow} avec une marge de {margin} ou plus</translation>
    </message>
    <message>
        <source>{blow} gives “{gift}” {duration}</source>
        <translation>{blow} inflige «&#xa0;{gift}&#xa0;» {duration}</translation>
    </message>
    <message>
        <source>{blow} {effect}</source>
        <translation>{blow} {effect}</translation>
    </message>
    <message>
        <source>{chance} chance that the attack does not happen.</source>
        <translation>{chance} de risque que l’attaque n’ait pas lieu.</translation>
    </message>
    <message>
        <source>{chance} to beat {name}</source>
        <translation>{chance} de battre {name}</translation>
    </message>
    <message>
        <source>{chance} to succeed</source>
        <translation>{chance} de réussir</translation>
    </message>
    <message>
        <source>{chance} {letter}</source>
        <translation>{chance} {letter}</translation>
    </message>
    <message>
        <source>{change} adds {gain} to the rating.</source>
        <translation>{change} ajoute {gain} à la note.</translation>
    </message>
    <message>
        <source>{choices}: {reason}.</source>
        <translation>{choices}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>{cost} mana spent</source>
        <translation>PdM dépensés&#xa0;: {cost}</translation>
    </message>
    <message>
        <source>{date} at {time}</source>
        <translation>{date} à {time}</translation>
    </message>
    <message>
        <source>{defence} fails, {roll} against {chance}.</source>
        <translation>{defence} ratée, {roll} contre {chance}.</translation>
    </message>
    <message>
        <source>{defence}: {roll} is too high for {chance}.</source>
        <translation>{defence}&#xa0;: {roll}, c’est trop pour {chance}.</translation>
    </message>
    <message>
        <source>{defence}: {roll} is within {chance}, which stops the blow.</source>
        <translation>{defence}&#xa0;: {roll} ne dépasse pas {chance}, le coup est arrêté.</translation>
    </message>
    <message>
        <source>{dice} wounds</source>
        <translation>{dice} blessures</translation>
    </message>
    <message>
        <source>{digit} was not entered: no die is asked for. Space or Enter moves the fight on.</source>
        <translation>Le {digit} n’a pas été saisi&#xa0;: aucun dé n’est demandé. Espace ou Entrée fait avancer le combat.</translation>
    </message>
    <message>
        <source>{digit} was not entered: {name} has no die to type.</source>
        <translation>Le {digit} n’a pas été saisi&#xa0;: {name} n’a aucun dé à taper.</translation>
    </message>
    <message>
        <source>{digit} was not entered: {name} must first choose: {options}.</source>
        <translation>Le {digit} n’a pas été saisi&#xa0;: {name} doit d’abord choisir&#xa0;: {options}.</translation>
    </message>
    <message>
        <source>{each} each</source>
        <translation>{each} chacun</translation>
    </message>
    <message>
        <source>{each} each, {rest} to the stash</source>
        <translation>{each} chacun, {rest} à la réserve</translation>
    </message>
    <message>
        <source>{effect} Needs a hit by {margin}, at {att} ATT; ranks help.</source>
        <translation>{effect} Il faut toucher de {margin}, à {att} en ATT&#xa0;; les rangs aident.</translation>
    </message>
    <message>
        <source>{effect} Needs a hit by {margin}; ranks help.</source>
        <translation>{effect} Il faut toucher de {margin}&#xa0;; les rangs aident.</translation>
    </message>
    <message>
        <source>{effect} Only {needs}.</source>
        <translation>{effect} Seulement {needs}.</translation>
    </message>
    <message>
        <source>{face} or less</source>
        <translation>{face} ou moins</translation>
    </message>
    <message>
        <source>{face} or more</source>
        <translation>{face} ou plus</translation>
    </message>
    <message>
        <source>{field} goes from {low} to {high}.</source>
        <translation>{field}&#xa0;: la valeur va de {low} à {high}.</translation>
    </message>
    <message>
        <source>{fight} is over, and its wounds, points and loot are not on the sheets yet.</source>
        <translation>{fight}&#xa0;: le combat est fini, mais blessures, points et butin ne sont pas encore sur les fiches.</translation>
    </message>
    <message>
        <source>{fight} is paused, and what it did to these heroes is not on the sheets yet.</source>
        <translation>{fight} est en pause, et ce que ces héros y ont subi n’est pas encore sur les fiches.</translation>
    </message>
    <message>
        <source>{fight} is under way: {round}.</source>
        <translation>{fight} est en cours&#xa0;: {round}.</translation>
    </message>
    <message>
        <source>{fight}, {length}.</source>
        <translation>{fight}, {length}.</translation>
    </message>
    <message>
        <source>{fight}.</source>
        <translation>{fight}.</translation>
    </message>
    <message>
        <source>{figure} is {value}: a new hero has at least {limit}.</source>
        <translation>{figure} à {value}&#xa0;: {limit} au moins à la création.</translation>
    </message>
    <message>
        <source>{figure} is {value}: a new hero has at most {limit}.</source>
        <translation>{figure} à {value}&#xa0;: {limit} au plus à la création.</translation>
    </message>
    <message>
        <source>{file}, {row}</source>
        <translation>{file}, {row}</translation>
    </message>
    <message>
        <source>{first} + {second}</source>
        <translation>{first} + {second}</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>{first} › {second} › {third}</source>
        <translation>{first} › {second} › {third}</translation>
    </message>
    <message>
        <source>{first}›{second}</source>
        <translation>{first}›{second}</translation>
    </message>
    <message>
        <source>{game} is now on offer for new characters.</source>
        <translation>{game} est désormais proposé pour les nouveaux personnages.</translation>
    </message>
    <message>
        <source>{heroes}, each against the sparring foes.</source>
        <translation>{heroes}, en duel contre les adversaires d’entraînement.</translation>
    </message>
    <message>
        <source>{hint} {stat} adds its modifier to the points gained.</source>
        <translation>{hint} Modificateur&#xa0;: {stat}.</translation>
    </message>
    <message>
        <source>{intent}, breaking off</source>
        <translation>{intent}, en rompant le combat</translation>
    </message>
    <message>
        <source>{intent}, charging</source>
        <translation>{intent}, en chargeant</translation>
    </message>
    <message>
        <source>{intent}, moving</source>
        <translation>{intent}, en se déplaçant</translation>
    </message>
    <message>
        <source>{items}</source>
        <translation>{items}</translation>
    </message>
    <message>
        <source>{item} ({name})</source>
        <translation>{item} ({name})</translation>
    </message>
    <message>
        <source>{item} can’t be taken off and carried.</source>
        <translation>{item} ne peut pas se ranger dans un sac.</translation>
    </message>
    <message>
        <source>{item} can’t be used.</source>
        <translation>«&#xa0;{item}&#xa0;» ne peut pas s’utiliser.</translation>
    </message>
    <message>
        <source>{item} has no use</source>
        <translation>{item} n’a pas d’usage</translation>
    </message>
    <message>
        <source>{item} has no use. Press Enter on it to give it one.</source>
        <translation>{item} n’a pas d’usage. Appuyez sur Entrée sur sa ligne pour lui en donner un.</translation>
    </message>
    <message>
        <source>{item} heals {amount}: {name} is now at {health}.</source>
        <translation>{item} soigne {amount}&#xa0;: {name} est maintenant à {health}.</translation>
    </message>
    <message>
        <source>{item} in hand</source>
        <translation>{item} en main</translation>
    </message>
    <message>
        <source>{item} is in use. Put it away first, with E.</source>
        <translation>{item}&#xa0;: à ranger d’abord, avec E.</translation>
    </message>
    <message>
        <source>{item} is no weapon, shield or armour.</source>
        <translation>{item} n’est ni une arme, ni un bouclier, ni une armure.</translation>
    </message>
    <message>
        <source>{item} is not on the ground</source>
        <translation>{item} n’est pas à terre</translation>
    </message>
    <message>
        <source>{item} is used on {name}.</source>
        <translation>{name} reçoit «&#xa0;{item}&#xa0;».</translation>
    </message>
    <message>
        <source>{item}: none left.</source>
        <translation>{item}&#xa0;: il n’en reste plus.</translation>
    </message>
    <message>
        <source>{label} {figure} = {terms}</source>
        <translation>{label} {figure} = {terms}</translation>
    </message>
    <message>
        <source>{label} {figure} = {terms}, but never less than {figure}</source>
        <translation>{label} {figure} = {terms}, mais jamais moins de {figure}</translation>
    </message>
    <message>
        <source>{list}</source>
        <translation>{list}</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} à {high}</translation>
    </message>
    <message numerus="yes">
        <source>{margin} that the party comes through the %n fight(s) ahead, wounds carried</source>
        <translation>
            <numerusform>{margin} de chances que le groupe remporte le combat qui reste (%n), blessures comprises</numerusform>
            <numerusform>{margin} de chances que le groupe remporte les %n combats à venir, en gardant ses blessures</numerusform>
        </translation>
    </message>
    <message>
        <source>{means} on {target}</source>
        <translation>{means} sur {target}</translation>
    </message>
    <message>
        <source>{mine} against {theirs}</source>
        <translation>{mine} contre {theirs}</translation>
    </message>
    <message>
        <source>{move} (margin {margin})</source>
        <translation>{move} (marge {margin})</translation>
    </message>
    <message>
        <source>{name} (dead)</source>
        <translation>{name} (sans vie)</translation>
    </message>
    <message>
        <source>{name} ({detail})</source>
        <translation>{name} ({detail})</translation>
    </message>
    <message>
        <source>{name} ({item})</source>
        <translation>{name} ({item})</translation>
    </message>
    <message>
        <source>{name} acts first.</source>
        <translation>{name} agit d’abord.</translation>
    </message>
    <message>
        <source>{name} against {target}</source>
        <translation>{name} contre {target}</translation>
    </message>
    <message>
        <source>{name} and {target} both miss, spectacularly.</source>
        <translation>{name} et {target} ratent tous deux, et en beauté.</translation>
    </message>
    <message>
        <source>{name} attacks {target}</source>
        <translation>{name} attaque {target}</translation>
    </message>
    <message>
        <source>{name} belongs to another game.</source>
        <translation>{name} appartient à un autre jeu.</translation>
    </message>
    <message>
        <source>{name} breaks free.</source>
        <translation>{name} se dégage.</translation>
    </message>
    <message>
        <source>{name} breaks off and leaves the fight.</source>
        <translation>{name} rompt le combat et s’en va.</translation>
    </message>
    <message>
        <source>{name} calls on {weapon}: {power}.</source>
        <translation>{name} fait appel à {weapon}&#xa0;: {power}.</translation>
    </message>
    <message>
        <source>{name} can&apos;t act against {target}.</source>
        <translation>{name} ne peut pas agir contre {target}.</translation>
    </message>
    <message>
        <source>{name} can&apos;t act.</source>
        <translation>{name} ne peut pas agir.</translation>
    </message>
    <message>
        <source>{name} can&apos;t act: {effect}.</source>
        <translation>{name} ne peut pas agir&#xa0;: {effect}.</translation>
    </message>
    <message>
        <source>{name} can&apos;t master the pain.</source>
        <translation>{name} ne surmonte pas la douleur.</translation>
    </message>
    <message>
        <source>{name} can&apos;t reach {target}.</source>
        <translation>{name} ne peut pas atteindre {target}.</translation>
    </message>
    <message>
        <source>{name} casts {spell}, {roll} under {percent}.</source>
        <translation>{name} lance {spell}, {roll} sous {percent}.</translation>
    </message>
    <message>
        <source>{name} casts {spell}, {roll} under {percent}: the GM says what it does.</source>
        <translation>{name} lance {spell}, {roll} sous {percent}&#xa0;: le MJ en dit l’effet.</translation>
    </message>
    <message>
        <source>{name} casts {spell}.</source>
        <translation>{name} lance {spell}.</translation>
    </message>
    <message>
        <source>{name} catches up with {target}.</source>
        <translation>{name} rattrape {target}.</translation>
    </message>
    <message>
        <source>{name} charges.</source>
        <translation>{name} charge.</translation>
    </message>
    <message>
        <source>{name} chooses: {dice}.</source>
        <translation>{name} choisit&#xa0;: {dice}.</translation>
    </message>
    <message>
        <source>{name} closes in.</source>
        <translation>{name} vient au contact.</translation>
    </message>
    <message>
        <source>{name} closes the distance.</source>
        <translation>{name} s’approche.</translation>
    </message>
    <message>
        <source>{name} comes in: {when}</source>
        <translation>{name} arrive&#xa0;: {when}</translation>
    </message>
    <message>
        <source>{name} does not attack.</source>
        <translation>{name} n’attaque pas.</translation>
    </message>
    <message>
        <source>{name} draws a weapon: {weapon}.</source>
        <translation>{name} dégaine une arme&#xa0;: {weapon}.</translation>
    </message>
    <message>
        <source>{name} draws off to a distance.</source>
        <translation>{name} prend de la distance.</translation>
    </message>
    <message>
        <source>{name} draws off.</source>
        <translation>{name} s’éloigne.</translation>
    </message>
    <message>
        <source>{name} drops: {item}.</source>
        <translation>{name} lâche&#xa0;: {item}.</translation>
    </message>
    <message>
        <source>{name} fails</source>
        <translation>{name} échoue</translation>
    </message>
    <message>
        <source>{name} fails to break free.</source>
        <translation>{name} ne parvient pas à se dégager.</translation>
    </message>
    <message>
        <source>{name} fails to cast a spell.</source>
        <translation>{name} rate un sort.</translation>
    </message>
    <message>
        <source>{name} fails to cast {spell}, {roll} is not under {percent}.</source>
        <translation>{name} rate {spell}, {roll} n’est pas sous {percent}.</translation>
    </message>
    <message>
        <source>{name} falls into a coma.</source>
        <translation>{name} tombe dans le coma.</translation>
    </message>
    <message>
        <source>{name} falls {when}: {chance}</source>
        <translation>Risque que {name} tombe ({when})&#xa0;: {chance}</translation>
    </message>
    <message>
        <source>{name} fells {target}</source>
        <translation>{name} abat {target}</translation>
    </message>
    <message>
        <source>{name} finds no opening against {target}.</source>
        <translation>{name} ne trouve aucune ouverture contre {target}.</translation>
    </message>
    <message>
        <source>{name} finds nothing to pick up.</source>
        <translation>{name} ne trouve rien à ramasser.</translation>
    </message>
    <message>
        <source>{name} flees.</source>
        <translation>{name} s’enfuit.</translation>
    </message>
    <message>
        <source>{name} fumbles: the GM says what happens.</source>
        <translation>{name} fait un échec critique&#xa0;: le MJ en donne l’effet.</translation>
    </message>
    <message>
        <source>{name} fumbles: the worst happens.</source>
        <translation>{name} fait un échec critique&#xa0;: le pire arrive.</translation>
    </message>
    <message>
        <source>{name} gets inside {holder}&apos;s spear.</source>
        <translation>{name} déborde la lance de {holder}.</translation>
    </message>
    <message>
        <source>{name} gets {amount} to {scores} {duration}: {reason}.</source>
        <translation>{name} reçoit {amount} en {scores} {duration}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>{name} gets “{effect}” {duration}.</source>
        <translation>{name} reçoit «&#xa0;{effect}&#xa0;» {duration}.</translation>
    </message>
    <message>
        <source>{name} goes from {before} to {after} health.</source>
        <translation>La santé de {name} passe de {before} à {after}.</translation>
    </message>
    <message>
        <source>{name} goes from {before} to {after} wounds.</source>
        <translation>Les blessures de {name} passent de {before} à {after}.</translation>
    </message>
    <message>
        <source>{name} has a change of mind, and keeps the dice: {intent}.</source>
        <translation>{name} change d’avis, et garde ses dés&#xa0;: {intent}.</translation>
    </message>
    <message>
        <source>{name} has no room to strike {target}.</source>
        <translation>{name} n’a pas la place de frapper {target}.</translation>
    </message>
    <message>
        <source>{name} has no such weapon</source>
        <translation>{name} n’a pas cette arme</translation>
    </message>
    <message>
        <source>{name} has no weapon left to strike {target} with.</source>
        <translation>{name} n’a plus d’arme pour frapper {target}.</translation>
    </message>
    <message>
        <source>{name} has no {item} left</source>
        <translation>{name} n’a plus de «&#xa0;{item}&#xa0;»</translation>
    </message>
    <message>
        <source>{name} has nobody left to strike.</source>
        <translation>{name} n’a plus personne à frapper.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has rested for %n day(s).</source>
        <translation>
            <numerusform>{name} a pris %n jour de repos.</numerusform>
            <numerusform>{name} a pris %n jours de repos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has too little mana left.</source>
        <translation>{name} n’a plus assez de PdM.</translation>
    </message>
    <message>
        <source>{name} has {left} health left, of {full}.</source>
        <translation>Il reste à {name} {left} de santé, sur {full}.</translation>
    </message>
    <message>
        <source>{name} heals {wounds}: {causes}.</source>
        <translation>{name} guérit {wounds}&#xa0;: {causes}.</translation>
    </message>
    <message>
        <source>{name} hits {target}</source>
        <translation>{name} touche {target}</translation>
    </message>
    <message>
        <source>{name} hits {target} ({means}), {roll} under {needed}: {damage} damage.</source>
        <translation>{name} touche {target} ({means}), {roll} sous {needed}&#xa0;: {damage} de dégâts.</translation>
    </message>
    <message>
        <source>{name} hits {target} {where}, but does no harm.</source>
        <translation>{name} touche {target} {where}, sans blesser.</translation>
    </message>
    <message>
        <source>{name} hits {target} {where}, {roll} under {chance}: {damage} damage.</source>
        <translation>{name} touche {target} {where}, {roll} sous {chance}&#xa0;: {damage} de dégâts.</translation>
    </message>
    <message>
        <source>{name} hits {target} {where}.</source>
        <translation>{name} touche {target} {where}.</translation>
    </message>
    <message>
        <source>{name} hits {target} {where}: {lost} damage.</source>
        <translation>{name} touche {target} {where}&#xa0;: {lost} de dégâts.</translation>
    </message>
    <message>
        <source>{name} hits {target}, grade {attack} against {defence}: {wounds}. {where}.</source>
        <translation>{name} touche {target}, degré {attack} contre {defence}&#xa0;: {wounds}. {where}.</translation>
    </message>
    <message>
        <source>{name} hits {target}, {attack} against {defence}: {damage} damage.</source>
        <translation>{name} touche {target}, {attack} contre {defence}&#xa0;: {damage} de dégâts.</translation>
    </message>
    <message>
        <source>{name} hits {target}, {att} against {defence}: {damage} damage.</source>
        <translation>{name} touche {target}, {att} contre {defence}&#xa0;: {damage} de dégâts.</translation>
    </message>
    <message>
        <source>{name} hits {target}.</source>
        <translation>{name} touche {target}.</translation>
    </message>
    <message>
        <source>{name} hits {target}: {damage} damage.</source>
        <translation>{name} touche {target}&#xa0;: {damage} de dégâts.</translation>
    </message>
    <message>
        <source>{name} hits {target}: {wounds}.</source>
        <translation>{name} touche {target}&#xa0;: {wounds}.</translation>
    </message>
    <message>
        <source>{name} holds the blow: {target} is out of the fight.</source>
        <translation>{name} retient son coup&#xa0;: {target} ne combat plus.</translation>
    </message>
    <message>
        <source>{name} is already at a distance</source>
        <translation>{name} est déjà à distance</translation>
    </message>
    <message>
        <source>{name} is already in the melee, and so is every foe</source>
        <translation>{name} est déjà dans la mêlée, comme tous ses adversaires</translation>
    </message>
    <message>
        <source>{name} is already part of {evening}.</source>
        <translation>{name} fait déjà partie de «&#xa0;{evening}&#xa0;».</translation>
    </message>
    <message>
        <source>{name} is already within reach</source>
        <translation>{name} est déjà à portée</translation>
    </message>
    <message>
        <source>{name} is at a distance</source>
        <translation>{name} est à distance</translation>
    </message>
    <message>
        <source>{name} is back in the fight.</source>
        <translation>{name} revient dans le combat.</translation>
    </message>
    <message>
        <source>{name} is dead</source>
        <translation>{name} n’est plus en vie</translation>
    </message>
    <message>
        <source>{name} is dead.</source>
        <translation>{name} n’est plus en vie.</translation>
    </message>
    <message>
        <source>{name} is kept as a character.</source>
        <translation>{name} a désormais sa fiche.</translation>
    </message>
    <message>
        <source>{name} is killed.</source>
        <translation>{name} meurt.</translation>
    </message>
    <message>
        <source>{name} is knocked out.</source>
        <translation>{name} perd connaissance.</translation>
    </message>
    <message>
        <source>{name} is no longer {condition}.</source>
        <translation>{name}&#xa0;: fin de l’état «&#xa0;{condition}&#xa0;».</translation>
    </message>
    <message>
        <source>{name} is not a foe</source>
        <translation>{name} n’est pas dans le camp adverse</translation>
    </message>
    <message>
        <source>{name} is not on the ground</source>
        <translation>{name} n’est pas au sol</translation>
    </message>
    <message>
        <source>{name} is not on the scene</source>
        <translation>{name} n’est pas sur les lieux</translation>
    </message>
    <message>
        <source>{name} is now among the foes, with the figures of: {foe}</source>
        <translation>{name} rejoint les adversaires, avec la fiche de&#xa0;: {foe}</translation>
    </message>
    <message>
        <source>{name} is now called {new}.</source>
        <translation>{name} s’appelle désormais {new}.</translation>
    </message>
    <message>
        <source>{name} is now {condition}.</source>
        <translation>{name}&#xa0;: {condition}.</translation>
    </message>
    <message>
        <source>{name} is out of the fight</source>
        <translation>{name} n’est plus en combat</translation>
    </message>
    <message>
        <source>{name} is out.</source>
        <translation>{name} est hors de combat.</translation>
    </message>
    <message>
        <source>{name} is ready. Pass the laptop on.</source>
        <translation>La fiche de {name} est rendue. Passez l’ordinateur.</translation>
    </message>
    <message>
        <source>{name} is surprised, and does not act.</source>
        <translation>{name}, sous l’effet de la surprise, n’agit pas.</translation>
    </message>
    <message>
        <source>{name} is too slow for {special}.</source>
        <translation>{name} n’a pas le temps de placer «&#xa0;{special}&#xa0;».</translation>
    </message>
    <message>
        <source>{name} is too slow to strike ({roll} against {chance}): +{bonus} initiative next turn.</source>
        <translation>{name} n’a pas le temps de frapper ({roll} contre {chance})&#xa0;: +{bonus} en initiative au prochain tour.</translation>
    </message>
    <message>
        <source>{name} is too slow to strike.</source>
        <translation>{name} n’a pas le temps de frapper.</translation>
    </message>
    <message>
        <source>{name} is too slow, and the action fails.</source>
        <translation>{name} n’a pas le temps, et son action échoue.</translation>
    </message>
    <message>
        <source>{name} joins the fight next round.</source>
        <translation>{name} rejoindra le combat au prochain tour.</translation>
    </message>
    <message>
        <source>{name} joins the fight {next}.</source>
        <translation>{name} rejoindra le combat {next}.</translation>
    </message>
    <message>
        <source>{name} joins the fight.</source>
        <translation>{name} rejoint le combat.</translation>
    </message>
    <message>
        <source>{name} keeps the option declared, and nobody else strikes either.</source>
        <translation>{name} garde l’option déclarée, et personne d’autre ne frappe l’un ou l’autre.</translation>
    </message>
    <message>
        <source>{name} knows no such spell</source>
        <translation>{name} ne connaît pas ce sort</translation>
    </message>
    <message>
        <source>{name} lands a critical on {target} {where}, {roll} under {chance}: {damage} damage.</source>
        <translation>{name} porte un coup critique à {target} {where}, {roll} sous {chance}&#xa0;: {damage} de dégâts.</translation>
    </message>
    <message>
        <source>{name} leaps.</source>
        <translation>{name} bondit.</translation>
    </message>
    <message>
        <source>{name} leaves the fight.</source>
        <translation>{name} quitte le combat.</translation>
    </message>
    <message>
        <source>{name} loses the modifier {reason}.</source>
        <translation>{name} perd le modificateur {reason}.</translation>
    </message>
    <message>
        <source>{name} loses “{effect}”.</source>
        <translation>{name} perd «&#xa0;{effect}&#xa0;».</translation>
    </message>
    <message>
        <source>{name} masters the pain.</source>
        <translation>{name} surmonte la douleur.</translation>
    </message>
    <message>
        <source>{name} misses {target}</source>
        <translation>{name} manque {target}</translation>
    </message>
    <message>
        <source>{name} misses {target} ({means}), {roll} is not under {needed}.</source>
        <translation>{name} manque {target} ({means}), {roll} n’est pas sous {needed}.</translation>
    </message>
    <message>
        <source>{name} misses {target}, grade {attack} against {defence}.</source>
        <translation>{name} manque {target}, degré {attack} contre {defence}.</translation>
    </message>
    <message>
        <source>{name} misses {target}, grade {attack} against {defence}: the defender earns +{bonus}.</source>
        <translation>{name} manque {target}, degré {attack} contre {defence}&#xa0;: le défenseur gagne +{bonus}.</translation>
    </message>
    <message>
        <source>{name} misses {target}, {attack} against {defence}.</source>
        <translation>{name} manque {target}, {attack} contre {defence}.</translation>
    </message>
    <message>
        <source>{name} misses {target}, {att} against {defence}.</source>
        <translation>{name} manque {target}, {att} contre {defence}.</translation>
    </message>
    <message>
        <source>{name} misses {target}, {roll} against {chance}.</source>
        <translation>{name} manque {target}, {roll} contre {chance}.</translation>
    </message>
    <message>
        <source>{name} misses {target}.</source>
        <translation>{name} manque {target}.</translation>
    </message>
    <message>
        <source>{name} moves.</source>
        <translation>{name} se déplace.</translation>
    </message>
    <message>
        <source>{name} no longer has what was used or lost in this fight: {what}. Put it back first.</source>
        <translation>{name} n’a plus ce qui a servi ou a été perdu dans ce combat&#xa0;: {what}. Remettez-le d’abord sur sa fiche.</translation>
    </message>
    <message>
        <source>{name} now fights for {side}.</source>
        <translation>{name} passe dans le camp «&#xa0;{side}&#xa0;».</translation>
    </message>
    <message>
        <source>{name} picks something up.</source>
        <translation>{name} ramasse quelque chose.</translation>
    </message>
    <message>
        <source>{name} picks up the weapon.</source>
        <translation>{name} ramasse son arme.</translation>
    </message>
    <message>
        <source>{name} picks up: {item}.</source>
        <translation>{name} ramasse&#xa0;: {item}.</translation>
    </message>
    <message>
        <source>{name} plays its tactic ({tactic})</source>
        <translation>{name} suit sa tactique ({tactic})</translation>
    </message>
    <message>
        <source>{name} recovers a little.</source>
        <translation>{name} reprend des forces.</translation>
    </message>
    <message>
        <source>{name} reloads.</source>
        <translation>{name} recharge.</translation>
    </message>
    <message>
        <source>{name} rolls (by the app): {dice}.</source>
        <translation>{name} fait {dice} (dés de l’application).</translation>
    </message>
    <message>
        <source>{name} rolls (partly typed): {dice}.</source>
        <translation>{name} fait {dice} (dés en partie saisis).</translation>
    </message>
    <message>
        <source>{name} rolls (typed): {dice}.</source>
        <translation>{name} fait {dice} (dés saisis).</translation>
    </message>
    <message>
        <source>{name} rolls a natural 1.</source>
        <translation>{name} fait un 1 naturel.</translation>
    </message>
    <message>
        <source>{name} shakes it off.</source>
        <translation>{name} tient le coup.</translation>
    </message>
    <message numerus="yes">
        <source>{name} spent %n point(s) outside fighting.</source>
        <translation>
            <numerusform>{name} a dépensé %n point hors du combat.</numerusform>
            <numerusform>{name} a dépensé %n points hors du combat.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} stands up.</source>
        <translation>{name} se relève.</translation>
    </message>
    <message>
        <source>{name} succeeds</source>
        <translation>{name} réussit</translation>
    </message>
    <message>
        <source>{name} surrenders.</source>
        <translation>{name} se rend.</translation>
    </message>
    <message>
        <source>{name} takes {wounds}: {causes}.</source>
        <translation>{name} subit {wounds}&#xa0;: {causes}.</translation>
    </message>
    <message>
        <source>{name} tends {target}.</source>
        <translation>{name} s’occupe de {target}.</translation>
    </message>
    <message>
        <source>{name} turns on {target}.</source>
        <translation>{name} se tourne vers {target}.</translation>
    </message>
    <message>
        <source>{name} uses nothing: {fault}.</source>
        <translation>{name} n’utilise rien&#xa0;: {fault}.</translation>
    </message>
    <message>
        <source>{name} uses something.</source>
        <translation>{name} utilise quelque chose.</translation>
    </message>
    <message>
        <source>{name} uses {item} on {target}.</source>
        <translation>{name} utilise «&#xa0;{item}&#xa0;» sur {target}.</translation>
    </message>
    <message>
        <source>{name} uses {item}.</source>
        <translation>{name} utilise «&#xa0;{item}&#xa0;».</translation>
    </message>
    <message>
        <source>{name} weakens.</source>
        <translation>{name} faiblit.</translation>
    </message>
    <message>
        <source>{name} wins {rating} bouts in 100 (± {margin}).</source>
        <translation>{name} gagne {rating} assauts sur 100 (± {margin}).</translation>
    </message>
    <message>
        <source>{name} {score}</source>
        <translation>{name} {score}</translation>
    </message>
    <message>
        <source>{name} {value}</source>
        <translation>{name} {value}</translation>
    </message>
    <message>
        <source>{name} {won}/{rolled}</source>
        <translation>{name} {won}/{rolled}</translation>
    </message>
    <message numerus="yes">
        <source>{name} · %n pt</source>
        <comment>points</comment>
        <translation>
            <numerusform>{name} · %n pt</numerusform>
            <numerusform>{name} · %n pts</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} × {count}</source>
        <translation>{name} × {count}</translation>
    </message>
    <message>
        <source>{name}&apos;s blow goes to {target}.</source>
        <translation>{name}&#xa0;: son coup est détourné vers {target}.</translation>
    </message>
    <message>
        <source>{name}&apos;s declaration</source>
        <translation>Déclaration ({name})</translation>
    </message>
    <message>
        <source>{name}&apos;s dice</source>
        <translation>Dés ({name})</translation>
    </message>
    <message>
        <source>{name}&apos;s die is corrected from {before} to {after}, and the round resolved again.</source>
        <translation>{name}&#xa0;: un dé est corrigé de {before} en {after}, et le tour résolu de nouveau.</translation>
    </message>
    <message>
        <source>{name}&apos;s die is corrected from {before} to {after}, and what followed is resolved again.</source>
        <translation>{name}&#xa0;: un dé est corrigé de {before} en {after}, et la suite résolue de nouveau.</translation>
    </message>
    <message>
        <source>{name}&apos;s sheet is brought up to date.</source>
        <translation>{name}&#xa0;: sa fiche est actualisée.</translation>
    </message>
    <message>
        <source>{name}&apos;s weapon is free again.</source>
        <translation>L’arme de {name} est de nouveau libre.</translation>
    </message>
    <message>
        <source>{name}, against</source>
        <translation>{name}, contre</translation>
    </message>
    <message>
        <source>{name}, like {other}</source>
        <translation>{name}, comme {other}</translation>
    </message>
    <message>
        <source>{name}, reached {chance} of the time</source>
        <translation>{name}, où l’on arrive dans {chance} des cas</translation>
    </message>
    <message>
        <source>{name}, “{attack}”, against {target}, “{defence}”: {result}</source>
        <translation>{name}, «&#xa0;{attack}&#xa0;», contre {target}, «&#xa0;{defence}&#xa0;»&#xa0;: {result}</translation>
    </message>
    <message>
        <source>{name}: 1d6 + 2</source>
        <translation>{name}&#xa0;: 1d6 + 2</translation>
    </message>
    <message>
        <source>{name}: INIT {init}, ATT {att}, DEF {defence}.</source>
        <translation>{name}&#xa0;: INIT {init}, ATT {att}, DEF {defence}.</translation>
    </message>
    <message>
        <source>{name}: stronger</source>
        <translation>{name}&#xa0;: monter d’un cran</translation>
    </message>
    <message>
        <source>{name}: the sheet is updated.</source>
        <translation>{name}&#xa0;: la fiche est à jour.</translation>
    </message>
    <message>
        <source>{name}: weaker</source>
        <translation>{name}&#xa0;: baisser d’un cran</translation>
    </message>
    <message>
        <source>{name}: {amount} fewer</source>
        <translation>{name}&#xa0;: {amount} de moins</translation>
    </message>
    <message>
        <source>{name}: {amount} more</source>
        <translation>{name}&#xa0;: {amount} de plus</translation>
    </message>
    <message>
        <source>{name}: {cost}, in the fight “{fight}”.</source>
        <translation>{name}&#xa0;: {cost}, dans le combat «&#xa0;{fight}&#xa0;».</translation>
    </message>
    <message>
        <source>{name}: {cost}.</source>
        <translation>{name}&#xa0;: {cost}.</translation>
    </message>
    <message>
        <source>{name}: {field} set to {value}.</source>
        <translation>{name} – {field}&#xa0;: {value}.</translation>
    </message>
    <message>
        <source>{name}: {intent}. Initiative {init}.</source>
        <translation>{name}&#xa0;: {intent}. Initiative {init}.</translation>
    </message>
    <message>
        <source>{need}.</source>
        <translation>{need}.</translation>
    </message>
    <message>
        <source>{new} damage dealt instead of {old}</source>
        <translation>{new} de dégâts infligés au lieu de {old}</translation>
    </message>
    <message>
        <source>{new} damage taken instead of {old}</source>
        <translation>{new} de dégâts subis au lieu de {old}</translation>
    </message>
    <message>
        <source>{new} to fall instead of {old}</source>
        <translation>{new} de risque de tomber au lieu de {old}</translation>
    </message>
    <message>
        <source>{new} to fell the target instead of {old}</source>
        <translation>{new} de chances d’abattre la cible au lieu de {old}</translation>
    </message>
    <message>
        <source>{new} to give a condition instead of {old}</source>
        <translation>{new} de chances d’infliger un état au lieu de {old}</translation>
    </message>
    <message>
        <source>{number} · {name}</source>
        <translation>{number} · {name}</translation>
    </message>
    <message>
        <source>{options}</source>
        <translation>{options}</translation>
    </message>
    <message>
        <source>{option} gives the best balance of harm done and harm taken.</source>
        <translation>{option} offre le meilleur rapport entre dégâts infligés et subis.</translation>
    </message>
    <message>
        <source>{option}: critical {critical}, success {success}, failure {failure}, fumble {fumble}.</source>
        <translation>{option}&#xa0;: critique {critical}, réussite {success}, échec {failure}, échec critique {fumble}.</translation>
    </message>
    <message>
        <source>{order} Your special is {special}. {hint}</source>
        <translation>{order} Votre spéciale&#xa0;: {special}. {hint}</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} et {last}</translation>
    </message>
    <message>
        <source>{outcome} {score} against {difficulty}.</source>
        <translation>{outcome} {score} contre {difficulty}.</translation>
    </message>
    <message>
        <source>{path} is already there. Its files of the same names will be replaced.</source>
        <translation>{path} existe déjà. Ses fichiers de même nom seront remplacés.</translation>
    </message>
    <message>
        <source>{people}: × {times}, rounded down</source>
        <translation>{people}&#xa0;: × {times}, arrondi à l’inférieur</translation>
    </message>
    <message>
        <source>{place} aimed at, a neighbouring part hit</source>
        <translation>Visé&#xa0;: {place}&#xa0;; c’est une partie voisine qui prend</translation>
    </message>
    <message>
        <source>{place} aimed at, hit wherever the GM says</source>
        <translation>Visé&#xa0;: {place}&#xa0;; le coup porte où le MJ le dit</translation>
    </message>
    <message>
        <source>{place}, a little off</source>
        <translation>{place}, un peu à côté</translation>
    </message>
    <message>
        <source>{place}, spot on</source>
        <translation>{place}, en plein dedans</translation>
    </message>
    <message>
        <source>{place}.</source>
        <translation>{place}.</translation>
    </message>
    <message>
        <source>{place}: {message}</source>
        <translation>{place}&#xa0;: {message}</translation>
    </message>
    <message>
        <source>{player}&apos;s hero</source>
        <translation>Personnage · {player}</translation>
    </message>
    <message>
        <source>{player}, who will you play?</source>
        <translation>{player}, qui allez-vous jouer&#xa0;?</translation>
    </message>
    <message>
        <source>{points} for {names}.</source>
        <translation>{points} pour {names}.</translation>
    </message>
    <message>
        <source>{points} for {names}: {reason}.</source>
        <translation>{points} pour {names}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>{points} for {unit}</source>
        <translation>{points} pour {unit}</translation>
    </message>
    <message>
        <source>{pool} ({origin})</source>
        <translation>{pool} ({origin})</translation>
    </message>
    <message>
        <source>{price} for +{step}</source>
        <translation>{price} pour +{step}</translation>
    </message>
    <message>
        <source>{purpose} [{faces}]</source>
        <translation>{purpose} [{faces}]</translation>
    </message>
    <message>
        <source>{reason}, so this one is at most {cap}</source>
        <translation>{reason}&#xa0;: celle-ci ne dépasse donc pas {cap}</translation>
    </message>
    <message>
        <source>{result} ({roll} for {needed})</source>
        <translation>{result} ({roll}, seuil {needed})</translation>
    </message>
    <message numerus="yes">
        <source>{risk}, from %n attacker(s)</source>
        <translation>
            <numerusform>{risk}, face à %n attaquant</numerusform>
            <numerusform>{risk}, face à %n attaquants</numerusform>
        </translation>
    </message>
    <message>
        <source>{roll} against {target}</source>
        <translation>{roll} contre {target}</translation>
    </message>
    <message>
        <source>{roll}, or {people} Craft ({difficulty})</source>
        <translation>{roll}, ou Artisanat {people} ({difficulty})</translation>
    </message>
    <message>
        <source>{rounds} in all, on average: {amount}</source>
        <translation>{rounds} en tout, en moyenne&#xa0;: {amount}</translation>
    </message>
    <message>
        <source>{rounds} left</source>
        <translation>encore {rounds}</translation>
    </message>
    <message>
        <source>{sentence} Lasts {duration}.</source>
        <translation>{sentence} Vaut {duration}.</translation>
    </message>
    <message>
        <source>{sentence} {rounds} left.</source>
        <translation>{sentence} Reste&#xa0;: {rounds}.</translation>
    </message>
    <message>
        <source>{share} of these fights never end, and those are not wins.</source>
        <translation>{share} de ces combats ne finissent jamais, et ne comptent pas comme des victoires.</translation>
    </message>
    <message>
        <source>{shield}, against shots</source>
        <translation>{shield}, contre les tirs</translation>
    </message>
    <message>
        <source>{shown} of the {chosen} chosen are shown</source>
        <translation>sélection affichée en partie&#xa0;: {shown} sur {chosen}</translation>
    </message>
    <message>
        <source>{shown} of {count} are shown</source>
        <translation>{shown} sur {count}</translation>
    </message>
    <message>
        <source>{side}: all flee.</source>
        <translation>{side}&#xa0;: tous s’enfuient.</translation>
    </message>
    <message>
        <source>{side}: all surrender.</source>
        <translation>{side}&#xa0;: tous se rendent.</translation>
    </message>
    <message>
        <source>{skill} has no percentage, and no other skill to fall back on.</source>
        <translation>{skill} n’a ni pourcentage ni classe générale sur laquelle se rabattre.</translation>
    </message>
    <message>
        <source>{skill} stops at {cap}.</source>
        <translation>{skill} plafonne à {cap}.</translation>
    </message>
    <message>
        <source>{special} to {rank}</source>
        <translation>{special} à {rank}</translation>
    </message>
    <message>
        <source>{special} {rank}</source>
        <translation>{special} {rank}</translation>
    </message>
    <message>
        <source>{special}: {fault}</source>
        <translation>{special}&#xa0;: {fault}</translation>
    </message>
    <message>
        <source>{spell} needs {cost} mana</source>
        <translation>{spell} demande {cost} PdM</translation>
    </message>
    <message>
        <source>{spell}, for {cost} mana</source>
        <translation>{spell}, pour {cost} PdM</translation>
    </message>
    <message>
        <source>{stat} × {times}</source>
        <translation>{stat} × {times}</translation>
    </message>
    <message>
        <source>{sum}: at this fighter&apos;s level, grade {grade}.</source>
        <translation>{sum}&#xa0;: à son niveau, cela vaut le degré {grade}.</translation>
    </message>
    <message>
        <source>{target} dodges {name}&apos;s attack, {guard_roll} under {guard}.</source>
        <translation>{target} esquive l’attaque de {name}, {guard_roll} sous {guard}.</translation>
    </message>
    <message>
        <source>{target} dodges {name}&apos;s attack.</source>
        <translation>{target} esquive l’attaque de {name}.</translation>
    </message>
    <message>
        <source>{target} falls prone.</source>
        <translation>{target} tombe au sol.</translation>
    </message>
    <message>
        <source>{target} is beheaded.</source>
        <translation>{target} a la tête tranchée.</translation>
    </message>
    <message>
        <source>{target} is blinded.</source>
        <translation>{target} n’y voit plus.</translation>
    </message>
    <message>
        <source>{target} is disarmed.</source>
        <translation>{target} perd son arme.</translation>
    </message>
    <message>
        <source>{target} is mutilated.</source>
        <translation>{target} subit une mutilation.</translation>
    </message>
    <message>
        <source>{target} is pushed back: the GM says where.</source>
        <translation>{target} recule&#xa0;: le MJ dit où.</translation>
    </message>
    <message>
        <source>{target} is stunned.</source>
        <translation>{target} chancelle sous le choc.</translation>
    </message>
    <message>
        <source>{target} parries {name}&apos;s attack, {guard_roll} under {guard}.</source>
        <translation>{target} pare l’attaque de {name}, {guard_roll} sous {guard}.</translation>
    </message>
    <message>
        <source>{target} parries {name}&apos;s attack.</source>
        <translation>{target} pare l’attaque de {name}.</translation>
    </message>
    <message>
        <source>{target}&apos;s weapon is bound.</source>
        <translation>L’arme de {target} est prise.</translation>
    </message>
    <message>
        <source>{test}: {results}.</source>
        <translation>{test}&#xa0;: {results}.</translation>
    </message>
    <message>
        <source>{title} (continued)</source>
        <translation>{title} (suite)</translation>
    </message>
    <message>
        <source>{total} {before} → {after}</source>
        <translation>{total} {before} → {after}</translation>
    </message>
    <message>
        <source>{wave}: due {this}</source>
        <translation>{wave}&#xa0;: arrivée prévue {this}</translation>
    </message>
    <message>
        <source>{weapon} (heavy)</source>
        <translation>{weapon} (lourde)</translation>
    </message>
    <message>
        <source>{weapon} can only shoot</source>
        <translation>{weapon} ne sert qu’à tirer</translation>
    </message>
    <message>
        <source>{weapon} has no power</source>
        <translation>{weapon} n’a pas de pouvoir</translation>
    </message>
    <message>
        <source>{weapon} has no use left today</source>
        <translation>{weapon} n’a plus d’utilisation aujourd’hui</translation>
    </message>
    <message>
        <source>{weapon} is being reloaded</source>
        <translation>{weapon} est en cours de rechargement</translation>
    </message>
    <message>
        <source>{weapon} is in hand, with no points in {skill}.</source>
        <translation>{weapon} est en main, sans aucun point en {skill}.</translation>
    </message>
    <message>
        <source>{weapon} needs Strength {strength}: ATT loses {penalty}.</source>
        <translation>{weapon} demande {strength} en Force&#xa0;: l’ATT perd {penalty}.</translation>
    </message>
    <message>
        <source>{weapon} takes both hands</source>
        <translation>{weapon} se tient à deux mains</translation>
    </message>
    <message>
        <source>{weapon} takes both hands, so {shield} does nothing.</source>
        <translation>{weapon} se tient à deux mains&#xa0;: {shield} ne sert à rien.</translation>
    </message>
    <message>
        <source>{weapon} uses “{name}”, which is not on the sheet.</source>
        <translation>{weapon} utilise «&#xa0;{name}&#xa0;», qui n’est pas sur la fiche.</translation>
    </message>
    <message>
        <source>{what} each.</source>
        <translation>{what} chacun.</translation>
    </message>
    <message>
        <source>{what} from {giver} to {taker}</source>
        <translation>{what}&#xa0;: {giver} → {taker}</translation>
    </message>
    <message>
        <source>{what}, level {level}: “{grade}”</source>
        <translation>{what}, niveau {level}&#xa0;: «&#xa0;{grade}&#xa0;»</translation>
    </message>
    <message>
        <source>{when}, {what}</source>
        <translation>{when}, {what}</translation>
    </message>
    <message>
        <source>{why} {how}</source>
        <translation>{why} {how}</translation>
    </message>
    <message>
        <source>{words}</source>
        <translation>{words}</translation>
    </message>
    <message>
        <source>{words} ({score})</source>
        <translation>{words} ({score})</translation>
    </message>
    <message>
        <source>{worn}. Protection: {cover}.</source>
        <translation>{worn}. Protection&#xa0;: {cover}.</translation>
    </message>
    <message>
        <source>{worn}: −{amount} to an attacker&apos;s number.</source>
        <translation>{worn}&#xa0;: −{amount} au seuil de l’attaquant.</translation>
    </message>
    <message>
        <source>{wounds} {each}</source>
        <translation>{wounds} {each}</translation>
    </message>
    <message>
        <source>± {amount}%</source>
        <translation>± {amount}&#xa0;%</translation>
    </message>
    <message>
        <source>× {count}</source>
        <translation>× {count}</translation>
    </message>
    <message>
        <source>“item” and “on” go with the actions “use” and “pick_up”</source>
        <translation>«&#xa0;item&#xa0;» et «&#xa0;on&#xa0;» vont avec les actions «&#xa0;use&#xa0;» et «&#xa0;pick_up&#xa0;»</translation>
    </message>
    <message>
        <source>“text” goes with the action “other”</source>
        <translation>«&#xa0;text&#xa0;» va avec l’action «&#xa0;other&#xa0;»</translation>
    </message>
    <message>
        <source>“{effect}” lasts</source>
        <translation>«&#xa0;{effect}&#xa0;» persiste</translation>
    </message>
    <message>
        <source>“{grade}”</source>
        <translation>«&#xa0;{grade}&#xa0;»</translation>
    </message>
    <message>
        <source>“{key}” is given twice</source>
        <translation>«&#xa0;{key}&#xa0;» figure deux fois</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation>«&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>“{name}” can&apos;t be bought: it is for the GM to give.</source>
        <translation>«&#xa0;{name}&#xa0;» ne s’achète pas&#xa0;: c’est au MJ de l’accorder.</translation>
    </message>
    <message>
        <source>“{name}” is not in the library.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas dans la bibliothèque.</translation>
    </message>
    <message>
        <source>“{name}” is not in the library. {figures}</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas dans la bibliothèque. {figures}</translation>
    </message>
    <message>
        <source>“{name}” is on the sheet twice.</source>
        <translation>«&#xa0;{name}&#xa0;» figure deux fois sur la fiche.</translation>
    </message>
    <message>
        <source>“{name}” was edited: {figures}</source>
        <translation>Modification de «&#xa0;{name}&#xa0;»&#xa0;: {figures}</translation>
    </message>
    <message>
        <source>“{sample}” shows that the file is in another encoding. Save it as UTF-8, or name its encoding with --encoding or in the import’s preview.</source>
        <translation>«&#xa0;{sample}&#xa0;» montre que le fichier est dans un autre encodage. Enregistrez-le en UTF-8, ou indiquez son encodage avec --encoding ou dans l’aperçu de l’import.</translation>
    </message>
    <message>
        <source>“{special}” has left the plan.</source>
        <translation>«&#xa0;{special}&#xa0;» ne fait plus partie du plan.</translation>
    </message>
    <message>
        <source>“{text}” is not a date, such as 25/12/2026.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une date, telle que 25/12/2026.</translation>
    </message>
    <message>
        <source>“{text}”: type a whole number, and smaller coins for the rest.</source>
        <translation>«&#xa0;{text}&#xa0;»&#xa0;: tapez un nombre entier, et le reste en petite monnaie.</translation>
    </message>
    <message>
        <source>“{value}” could be {one} or {other}; write it without a separator</source>
        <translation>«&#xa0;{value}&#xa0;» peut valoir {one} ou {other}&#xa0;; écrivez-le sans séparateur</translation>
    </message>
    <message>
        <source>“{value}” is a spreadsheet&apos;s error, not a value</source>
        <translation>«&#xa0;{value}&#xa0;» est une erreur du tableur, et non une valeur</translation>
    </message>
    <message>
        <source>“{value}” is neither a whole number nor dice such as 1d6+1</source>
        <translation>«&#xa0;{value}&#xa0;» n’est ni un nombre entier ni des dés comme 1d6+1</translation>
    </message>
    <message>
        <source>“{value}” is not a protection such as 1/5+1, at most 1/1</source>
        <translation>«&#xa0;{value}&#xa0;» n’est pas une protection comme 1/5+1, au plus 1/1</translation>
    </message>
    <message>
        <source>“{value}” is not a whole number</source>
        <translation>«&#xa0;{value}&#xa0;» n’est pas un nombre entier</translation>
    </message>
    <message>
        <source>“{value}” is not allowed here</source>
        <translation>«&#xa0;{value}&#xa0;» n’est pas permis ici</translation>
    </message>
    <message>
        <source>“{value}” is under no heading</source>
        <translation>«&#xa0;{value}&#xa0;» n’est sous aucun titre</translation>
    </message>
    <message>
        <source>“{value}” looks like a date that the spreadsheet made from a fraction; format the column as text and type it again</source>
        <translation>«&#xa0;{value}&#xa0;» ressemble à une fraction que le tableur a changée en date&#xa0;; mettez la colonne au format texte et ressaisissez-la</translation>
    </message>
    <message>
        <source>“{wanted}” is out of reach. The nearest is “{nearest}”, with: {changes}.</source>
        <translation>«&#xa0;{wanted}&#xa0;» est hors d’atteinte. Le plus proche est «&#xa0;{nearest}&#xa0;», avec&#xa0;: {changes}.</translation>
    </message>
    <message>
        <source>“{word}” goes against an earlier part of this plan</source>
        <translation>«&#xa0;{word}&#xa0;» contredit une autre partie de ce plan</translation>
    </message>
    <message>
        <source>“{word}” is ambiguous; use one of: {known}</source>
        <translation>«&#xa0;{word}&#xa0;» est ambigu&#xa0;; choisissez parmi&#xa0;: {known}</translation>
    </message>
    <message>
        <source>“{word}” is unknown</source>
        <translation>«&#xa0;{word}&#xa0;» est inconnu</translation>
    </message>
    <message>
        <source>“{word}” is unknown; did you mean “{near}”?</source>
        <translation>«&#xa0;{word}&#xa0;» est inconnu&#xa0;; vouliez-vous dire «&#xa0;{near}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>“{word}” is unknown; use one of: {known}</source>
        <translation>«&#xa0;{word}&#xa0;» est inconnu&#xa0;; valeurs possibles&#xa0;: {known}</translation>
    </message>
    <message>
        <source>−1 letter up to Strength</source>
        <translation>−1 lettre jusqu’à une Force de</translation>
    </message>
    <message>
        <source>−1 on all three scores for each mutilation.</source>
        <translation>−1 aux trois scores par mutilation.</translation>
    </message>
    <message>
        <source>−1 on all three scores, until the end of the next pass.</source>
        <translation>−1 aux trois scores, jusqu’à la fin de la passe suivante.</translation>
    </message>
    <message>
        <source>−1 to −3 on all three scores, until the GM lifts it.</source>
        <translation>De −1 à −3 aux trois scores, jusqu’à ce que le MJ y mette fin.</translation>
    </message>
    <message>
        <source>−10 to tests until up, and attackers get +2 to location.</source>
        <translation>−10 aux tests jusqu’à se relever, et les attaquants ont +2 en localisation.</translation>
    </message>
    <message>
        <source>−3 on all three scores until it stands up.</source>
        <translation>−3 aux trois scores jusqu’à se relever.</translation>
    </message>
</context>
</TS>
