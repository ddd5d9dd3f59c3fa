language-name = English
on = On
off = Off
date = { $day } { $month } { $year }
month =
    { $month ->
       *[1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
        [12] December
    }
# How a voice says the day of a date that is written with a full stop, such as 10. syyskuuta.
spoken-day = { $day }.

# The action bar.
action =
    .back = Back
    .info = Help
    .lang = Change language
    .play = Play
    .pause = Pause
    .settings = Settings
    .read-aloud = Read aloud
    .stop-reading = Stop reading
    .start-afresh = Start afresh
    .restart = Start again
    .hint = Hint
    .skip = Skip
    .next-puzzle = Next
    .previous-moment = Previous key moment
    .next-moment = Next key moment
    .options = Options
    .try = Try from here
    .practise = Practise
    .flip = Flip the board
    .take-back = Take back
    .resign = Resign
    .draw = Draw
    .leap-back = Jump back
    .leap-on = Jump ahead
    .filter = Choose a player
    .strength = Your progress
    .chapters = Chapters
    .review = Go over it
    .new-position = New position
    .profiles = Who is playing?
    .clear = Clear the stars

# The hint bar.
hint =
    .move = Move
    .choose = Choose
    .change = Change
    .start = Start
    .back = Back
    .close = Close
    .cancel = Cancel
    .leave-bar = Return
    .turn-page = Turn the page
    .next = Next
    .previous = Previous
    .again = Show again
    .play = Play
    .pause = Pause
    .options = Options
    .to-fork = Back to the choice
    .go-on = Go on
    .try-again = Try again
    .next-puzzle = Next puzzle
    .go-on-to = Go on: { $title }
    .to-list = To the list
    .pick-piece = Choose a piece
    .pick-square = Choose a square
    .touch-piece = Touch a piece, or drag it
    .touch-square = Touch the square it goes to
    .let-go = Let go
    .read-on = Read on
    .watch-game = Watch the game
    .open-lesson = Open the lesson

home =
    .resume = Resume
    .resume-game = Resume game
    .resume-at = Resume: { $title }
    .begin = Start the course
    .begin-note = From first move to club night
    .continue = Continue
menu =
    .weekly = Puzzle of the week
    .play-all = Play all
    .play-all-note = One after another, as a film
    .whose-games = Whose games?
    .everyone = All players
    .games =
        { $count ->
            [one] 1 game
           *[other] { $count } games
        }
legend =
    .move = Move
    .capture = Capture
    .attacked = Attacked
watch =
    .following = Up next
    .revisit = Look again at
    .whole-game = Watch the whole game
    .extra = Try it in a game
    .resumed = This is where you left off
    .from-start = Watch from the start
    .leave = Back
    .to-game = Back to the game
    .other-line = Choose another line
    .practise-line = Practise this line
    .what-if = What about { $move }?
    .why-resigned = Why did { side } resign?
    .guess = Guess the move
    .guess-moves = Guess the moves
    .speed = Speed
person-player = You
    .short = You
person-computer = Computer
    .short = Computer
person-white = White
    .short = White
person-black = Black
    .short = Black
facts =
    .life = Profile
    .matches = Matches
    .milestones = Milestones
    .born = Born
    .died = Died
    .year = Year
    .opponent = Opponent
    .place = Place
    .score = Score
    .not-played = Not played
    .key = + wins, − losses, = draws, F a forfeit (not played). Points are in brackets.
settings =
    .speech = Speech
    .speech-note = Captions, menus and moves are read aloud
    .large-text = Large text
    .large-text-note = Easier to read from further away
    .flat-board = Large flat board
    .flat-board-note = The board is seen from above, so nothing is hidden
    .reduced-motion = Less motion
    .reduced-motion-note = Pieces go straight to their squares without sliding
    .pace = Caption speed
    .pace-note = How quickly a film moves on by itself
    .slow = Slow
    .normal = Normal
    .fast = Fast
    .volume = Volume
    .volume-note = For speech and sounds
    .quit = Quit
    .quit-note = Your games and solved puzzles are kept
    .swedish = Svenska
    .swedish-note = Adds Swedish to the languages that you can choose
    .progress-file = Move your progress
    .progress-file-note = Save it to a file, or load it from one
    .staff = Set-up
    .staff-note = The screen, the sound, controllers, a USB stick and kiosk use
kiosk =
    .welcome = Welcome!
    .menu = Main menu
    .menu-note = I’ll look around by myself
    .still-there = Are you still there?
    .will-start-afresh = Press any button to carry on. Otherwise everything starts afresh.
    .still-here = I’m here
    .invitation = Come and learn chess
    .touch = Touch the screen to begin
    .will-start-afresh-touch = Touch the screen to carry on. Otherwise everything starts afresh.
    .press = Press anything to begin
newer-state = Progress is not saved
    .heading = It was saved by a newer version
    .advice = Your earlier progress is safe, but this version of the program cannot open it. You can play, but what you do now is not saved. Update the program to get everything back.
progress-file =
    .intro = The file holds every player’s stars and games. Loading adds to what is here.
    .save = Save to a file
    .load = Load from a file
progress-saved = Saved
    .heading = The progress is in this file
    .advice = On the other device, drop it on Shakki’s window, or put it in Downloads and load it.
progress-loaded = Loaded
    .heading = The progress has been added
    .advice = All that was here before is still here.
progress-refused = Not done
    .heading = Nothing was changed
    .advice = Progress moves in a file that Shakki has saved, called shakki-progress.toml.
storage-refused = Progress is not saved
    .heading = The browser does not keep it
    .advice = Its storage is full or turned off. You can play on, and save your progress to a file in the settings before you leave.
browser =
    .full-screen = Full screen
