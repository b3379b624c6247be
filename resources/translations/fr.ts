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
    <message>
        <source>A fight holds at most {limit} fighters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add fighters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aggressive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bare hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brigandine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring a fighter back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buckler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CAMPAIGN</source>
        <translation>CAMPAGNE</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caught off guard, for one round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a declaration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a fighter&apos;s state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change tactic or dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters, fights and printed sheets for five French role-playing games.</source>
        <translation>Personnages, combats et fiches imprimées pour cinq jeux de rôle français.</translation>
    </message>
    <message>
        <source>Charging horn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claymore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Club</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coat of mail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct a die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courtaud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DIR</source>
        <translation>DOSSIER</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deadly</source>
        <comment>verdict</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>verdict</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expect heroes to fall. The party could lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>Fair</source>
        <comment>verdict</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fangs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fighters keep their distance as long as an ally holds the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fighters run by hand play the “{tactic}” tactic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found in another public text about the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a modifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives and takes no melee blow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>verdict</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has given up the fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has run from the fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden fighters come out as soon as they can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>INPUT_JSON</source>
        <translation>ENTRÉE_JSON</translation>
    </message>
    <message>
        <source>Javelin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins the fight next round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Killed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift a modifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most of the time, neither side can end it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOM</translation>
    </message>
    <message>
        <source>Never above {ceiling}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never below {floor}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next blow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer able to fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is left standing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody left standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OUT.pdf</source>
        <translation>SORTIE.pdf</translation>
    </message>
    <message>
        <source>Only the last round can be resolved again. Undo to go further back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overrule a figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overruled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Padded jacket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plate armour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pâl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pâlisse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redirect a blow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh the sheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a fighter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SYSTEM</source>
        <translation>SYSTÈME</translation>
    </message>
    <message>
        <source>Sarissa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set by the GM of this campaign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studded leather</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sword</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken out of the fight by the GM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes no part and can&apos;t be targeted until revealed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Targe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GM ends the fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fight goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fight is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game&apos;s author says so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original can be read two ways, and we chose one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original is silent: this default is ours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The party should win, and stay on its feet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The party should win, but someone may fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene changes. {field}: {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole party may well go down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undecided after {cap} rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory for {side}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a character file</source>
        <translation>un fichier de personnage</translation>
    </message>
    <message>
        <source>a character file (.json) or a spreadsheet (.csv)</source>
        <translation>un fichier de personnage (.json) ou un tableau (.csv)</translation>
    </message>
    <message>
        <source>a character file or a campaign</source>
        <translation>un fichier de personnage ou une campagne</translation>
    </message>
    <message>
        <source>a fight script, or - for standard input</source>
        <translation>un script de combat, ou - pour l’entrée standard</translation>
    </message>
    <message>
        <source>a fighter can&apos;t target itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add character files or spreadsheets to a campaign</source>
        <translation>ajouter des personnages ou des tableaux à une campagne</translation>
    </message>
    <message>
        <source>answer in JSON</source>
        <translation>répondre en JSON</translation>
    </message>
    <message>
        <source>argument %(argument_name)s: %(message)s</source>
        <translation>argument %(argument_name)s&#xa0;: %(message)s</translation>
    </message>
    <message>
        <source>arriving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at a distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by default, that of your country</source>
        <translation>par défaut, celui de votre pays</translation>
    </message>
    <message>
        <source>check character files</source>
        <translation>vérifier des fichiers de personnage</translation>
    </message>
    <message>
        <source>commands, each with its own --help:</source>
        <translation>commandes, chacune avec son --help&#xa0;:</translation>
    </message>
    <message>
        <source>dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected one argument</source>
        <translation>une valeur est attendue</translation>
    </message>
    <message>
        <source>fled</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>for %n round(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>for the whole fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give the exact odds of a duel’s first round</source>
        <translation>donner les chances exactes du premier tour d’un duel</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>house</source>
        <translation type="unfinished"></translation>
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
        <source>ignored explicit argument %r</source>
        <translation>la valeur %r est de trop</translation>
    </message>
    <message>
        <source>invalid choice: %(value)r (choose from %(choices)s)</source>
        <translation>choix impossible&#xa0;: %(value)r (choisissez parmi %(choices)s)</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a date, such as 2026-12-25</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be an object with named keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be at least {ge}, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be at most {le}, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be from {low} to {high}</source>
        <translation>doit être compris entre {low} et {high}</translation>
    </message>
    <message>
        <source>must be text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must have at least {min_length} entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must have at most {max_length} characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must have at most {max_length} entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>options</source>
        <translation>options</translation>
    </message>
    <message>
        <source>out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>play a fight script and print its log</source>
        <translation>jouer un script de combat et afficher son journal</translation>
    </message>
    <message>
        <source>play a script’s fight many times, on automatic tactics</source>
        <translation>jouer maintes fois un combat, en tactique automatique</translation>
    </message>
    <message>
        <source>positional arguments</source>
        <translation>arguments</translation>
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
        <source>removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ruling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run one of a game’s table tools, or list them</source>
        <translation>lancer un outil de table d’un jeu, ou en dresser la liste</translation>
    </message>
    <message>
        <source>secondary</source>
        <translation type="unfinished"></translation>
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
        <source>source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>surprised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>surrendered</source>
        <translation type="unfinished"></translation>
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
        <source>the folder to write to</source>
        <translation>le dossier où écrire</translation>
    </message>
    <message>
        <source>the following arguments are required: %s</source>
        <translation>il manque les arguments suivants&#xa0;: %s</translation>
    </message>
    <message>
        <source>the game’s id</source>
        <translation>l’identifiant du jeu</translation>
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
        <source>the same seed gives the same dice</source>
        <translation>la même graine donne les mêmes dés</translation>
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
        <source>unrecognized arguments: %s</source>
        <translation>arguments inconnus&#xa0;: %s</translation>
    </message>
    <message>
        <source>usage: </source>
        <translation>usage&#xa0;: </translation>
    </message>
    <message>
        <source>write each character of a campaign to a file of its own</source>
        <translation>écrire chaque personnage d’une campagne dans son fichier</translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{amount}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{date} at {time}</source>
        <translation>{date} à {time}</translation>
    </message>
    <message>
        <source>{name} chooses: {dice}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} gets {amount} to {scores} {duration}: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} goes from {before} to {after} health.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} goes from {before} to {after} wounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has a change of mind, and keeps the dice: {intent}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is at a distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is back in the fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is no longer {condition}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is not on the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is now {condition}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is out of the fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} joins the fight next round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} joins the fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} leaves the fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} loses the modifier {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} now fights for {side}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} rolls (by the app): {dice}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} rolls (partly typed): {dice}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} rolls (typed): {dice}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}&apos;s blow goes to {target}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}&apos;s declaration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}&apos;s dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}&apos;s die is corrected from {before} to {after}, and the round resolved again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}&apos;s sheet is brought up to date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: {field} set to {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place}: {message}</source>
        <translation>{place}&#xa0;: {message}</translation>
    </message>
    <message>
        <source>{purpose} [{faces}]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{side}: all flee.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{side}: all surrender.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>± {amount}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{value}” is not allowed here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{word}” is unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{word}” is unknown; did you mean “{near}”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{word}” is unknown; use one of: {known}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
