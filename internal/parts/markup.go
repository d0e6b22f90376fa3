package parts

import (
	"cmp"
	"encoding/json"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"kindi/internal/grapheme"
)

var (
	terminalCode = pattern(`\x1b(\[[0-?]*[ -/]*[@-~]|\][^\a\x1b]*(\a|\x1b\\)|\([AB0])`)
	address      = pattern(`(?i)\b(https?://|www\.)[^\s<>"]*[^\s<>"'.,;:!?)\]]|\b[\w.+-]+@[\w.-]+\.(com|org|net|edu|gov)\b`)
	tag          = pattern(`(?i)<!--|-->|<[!?][a-z][^<>]*>|<(/?)([a-z][\w:-]*)(?:\s+[\w:-]+(?:=(?:"[^"]*"|'[^']*'|[^\s<>]+))?)*\s*/?>`)
	forumTag     = pattern(`(?i)\[/?(b|i|u|url|code|quote|spoiler|color|size)(=[^\]\n]*)?\]`)
	entity       = pattern(`&(#\d{1,7}|#[xX][[:xdigit:]]{1,6}|[a-zA-Z]{2,8});`)
	jsonString   = pattern(`"((?:[^"\\]|\\.)*)"(\s*:)?`)
	jsonEscape   = pattern(`\\(u[[:xdigit:]]{4}|.)`)
	identifier   = pattern(`^([[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}|\d{4}-\d\d-\d\d[\dT :.+Z-]*)$`)
)

// findMarkup returns a text's markup, in order.
func findMarkup(text string) []mark {
	all := slices.Concat(jsonMarks(text), transcriptionMarks(text), tags(text), entities(text), lineMarks(text), tableMarks(text), foreignWords(text))
	if strings.Contains(text, "\x1b") {
		all = append(all, matches(terminalCode(), text, false)...)
	}
	if strings.Contains(text, "[/") {
		all = append(all, matches(forumTag(), text, false)...)
	}
	if strings.Contains(text, "://") || strings.Contains(text, "www.") || strings.Contains(text, "@") {
		all = append(all, matches(address(), text, true)...)
	}
	return inOrder(all)
}

// inOrder sorts some marks. Where two overlap, the first stands.
func inOrder(all []mark) (marks []mark) {
	slices.SortStableFunc(all, func(a, b mark) int { return cmp.Compare(a.from, b.from) })
	for _, m := range all {
		if len(marks) == 0 || m.from >= marks[len(marks)-1].to {
			marks = append(marks, m)
		}
	}
	return marks
}

var (
	inlineTags = strings.Fields("a b i u s em strong span code tt font mark small big sub sup wbr")
	blockTags  = strings.Fields("html head title body div p pre blockquote h1 h2 h3 h4 li td table center section article details textarea script style " +
		"root data item text message note cipher ciphertext puzzle secret")
)

// tags finds those of HTML and XML, in a text that closes a common one or has a line break. Otherwise they may be enciphered too.
func tags(text string) (marks []mark) {
	if !strings.Contains(text, "<") || !strings.Contains(text, ">") {
		return nil
	}
	opened, isMarkup := map[string]bool{}, strings.Contains(text, "<!--") || strings.Contains(text, "<?xml")
	code := -1 // where an open script or style starts
	for _, at := range tag().FindAllStringSubmatchIndex(text, -1) {
		m, name, closes := mark{from: at[0], to: at[1], glue: "\n\n"}, "", at[3] > at[2]
		if at[4] >= 0 {
			name = strings.ToLower(text[at[4]:at[5]])
			isCommon := slices.Contains(inlineTags, name) || slices.Contains(blockTags, name)
			isMarkup = isMarkup || closes && opened[name] && isCommon || name == "br" || name == "p" && at[0] == 0
			opened[name] = opened[name] || !closes
		}
		switch isCode := name == "script" || name == "style"; {
		case isCode && !closes:
			code = m.to
		case isCode && code >= 0:
			m.from, code = code, -1
		case name == "":
			m.ends = true
		case name == "br":
			m.glue = "\n"
		case slices.Contains(inlineTags, name):
			m.glue = ""
		}
		marks = append(marks, m)
	}
	if !isMarkup {
		return nil
	}
	return marks
}

// escapes finds those that stand for punctuation. If one spells an ASCII letter or digit, they are an encoding and not markup.
func escapes(expression *regexp.Regexp, text string, offset int, unescape func(string) string) (marks []mark) {
	for _, at := range expression.FindAllStringIndex(text, -1) {
		written := text[at[0]:at[1]]
		glue := unescape(written)
		switch {
		case glue == written:
			continue
		case len(glue) == 1 && isAlphanumeric(rune(glue[0])):
			return nil
		case strings.ContainsFunc(glue, isAlphanumeric):
			glue = ""
		}
		marks = append(marks, mark{from: offset + at[0], to: offset + at[1], glue: glue})
	}
	return marks
}

func entities(text string) []mark {
	if !strings.Contains(text, "&") || !strings.Contains(text, ";") {
		return nil
	}
	return escapes(entity(), text, 0, html.UnescapeString)
}

// jsonMarks takes all of a JSON object or list to be markup, but for the contents of its string values.
func jsonMarks(text string) (marks []mark) {
	if core := strings.TrimSpace(text); !strings.HasPrefix(core, "{") && !strings.HasPrefix(core, "[") || !json.Valid([]byte(core)) {
		return nil
	}
	from := 0
	for _, at := range jsonString().FindAllStringSubmatchIndex(text, -1) {
		value := text[at[2]:at[3]]
		if isName := at[4] >= 0; isName || identifier().MatchString(value) {
			continue
		}
		marks = append(marks, mark{from: from, to: at[2], ends: true})
		marks = append(marks, escapes(jsonEscape(), value, at[2], func(written string) (meant string) {
			_ = json.Unmarshal([]byte(`"`+written+`"`), &meant) // the text is valid
			return meant
		})...)
		from = at[3]
	}
	if from == 0 {
		return nil // a list of numbers may be a cipher
	}
	return append(marks, mark{from: from, to: len(text), ends: true})
}

// lineMarks finds what starts a line: e-mail quoting, a Markdown fence or heading, a rule, and the numbers or bullets of a list.
func lineMarks(text string) (marks []mark) {
	var numbers, bullets []mark
	from, last, rising := 0, 0, true
	for line := range strings.Lines(text) {
		rest := strings.TrimLeft(line, "> \t")
		start := from + len(line) - len(rest)
		if lead := text[from:start]; strings.HasPrefix(lead, ">") && (strings.HasSuffix(lead, " ") || strings.TrimSpace(rest) == "") {
			marks = append(marks, mark{from: from, to: start})
		}
		first, body, _ := strings.Cut(rest, " ")
		m := mark{from: start, to: start + len(first), ends: true}
		number, isNumber := listNumber(first)
		switch {
		case strings.HasPrefix(rest, "```") && !strings.Contains(rest[3:], "`"):
			marks = append(marks, mark{from: start, to: from + len(line), ends: true})
		case isRule(rest):
			marks = append(marks, mark{from: start, to: from + len(line), glue: "\n\n"})
		case isNumber:
			numbers, last, rising = append(numbers, m), number, rising && (len(numbers) == 0 || number == last+1 || number == 1)
		case !startsWithWord(body):
		case first == "-" || first == "*" || first == "•":
			bullets = append(bullets, m)
		case first != "" && strings.Trim(first, "#") == "":
			marks = append(marks, m)
		}
		from += len(line)
	}
	if len(numbers) > 1 && rising {
		marks = append(marks, numbers...)
	}
	if len(bullets) > 1 {
		marks = append(marks, bullets...)
	}
	return marks
}

var tableMark = pattern(`(?m)^\|( ?:?-{3,}:? ?\|)+|\|`)

// tableMarks finds the bars of a Markdown table, and the rule under its head.
func tableMarks(text string) []mark {
	if !strings.Contains(text, "|\n|") && !strings.Contains(text, "|\r\n|") || !strings.Contains(text, "---") || !strings.ContainsFunc(text, unicode.IsLetter) {
		return nil
	}
	return matches(tableMark(), text, true)
}

// isRule reports whether a line is one sign many times over. It takes more of those that Morse and Base32 may end with.
func isRule(line string) bool {
	const fewest, fewestInCodes = 3, 8
	if line == "" || !strings.Contains("*~#=-_", line[:1]) || strings.Trim(line, line[:1]+" \r\n") != "" {
		return false
	}
	return strings.Contains(line, strings.Repeat(line[:1], fewestInCodes)) || strings.Contains("*~#", line[:1]) && strings.Count(line, line[:1]) >= fewest
}

// listNumber reads 3., 3), (3), #3, Q3. or c).
func listNumber(word string) (int, bool) {
	const longest = 5
	if letter := strings.ToLower(strings.TrimPrefix(word, "(")); len(letter) == 2 && letter[1] == ')' && unicode.IsLower(rune(letter[0])) {
		return int(letter[0]-'a') + 1, true
	}
	digits := strings.TrimRight(strings.TrimLeft(word, "(#[Q"), ".):]")
	if digits == word || len(word) > longest {
		return 0, false
	}
	number, err := strconv.Atoi(digits)
	return number, err == nil
}

func startsWithWord(text string) bool {
	first, _, _ := strings.Cut(text, " ")
	return strings.ContainsFunc(first, unicode.IsLetter)
}

var letterRun = pattern(`[\pL\pM]+`)

// foreignWords finds a few words of another script among Latin ones. Where a word mixes scripts, they are all a cipher's symbols.
func foreignWords(text string) (marks []mark) {
	const mostLetters, leastLatinEach = 24, 4
	if grapheme.IsASCII(text) {
		return nil
	}
	isLatin := func(r rune) bool { return unicode.Is(unicode.Latin, r) }
	isForeign := func(r rune) bool { return grapheme.IsLetter(r) && !isLatin(r) }
	latin, foreign := 0, 0
	for _, r := range text {
		if isLatin(r) {
			latin++
		} else if isForeign(r) {
			foreign++
		}
	}
	if foreign == 0 || foreign > min(mostLetters, latin/leastLatinEach) {
		return nil
	}
	for _, m := range matches(letterRun(), text, false) {
		switch word := text[m.from:m.to]; {
		case !strings.ContainsFunc(word, isForeign):
		case strings.ContainsFunc(word, isLatin):
			return nil
		case len(word) > len(string(grapheme.FirstRune(word))):
			marks = append(marks, m)
		}
	}
	return marks
}
